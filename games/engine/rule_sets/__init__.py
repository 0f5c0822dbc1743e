"""One module for each rule set. `base.RuleSet` says what each must answer."""
