// Tells the server the browser's time zone, so that the Daily Board turns at the player's midnight.

const YEAR_SECONDS = 365 * 86400;

export function tellZone() {
  const { zone: drawnFor, dated } = document.body.dataset;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const cookie = `zone=${timeZone}`;
  const isTold = () => document.cookie.split("; ").includes(cookie);
  // A site with one midnight for all names no zone.
  if (!drawnFor || !timeZone) return;

  const wasTold = isTold();
  if (!wasTold && timeZone === drawnFor) return;
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `${cookie}; path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`;
  // Only a new cookie brings a new page, so a blocked cookie or an unknown zone makes no loop.
  if (dated !== undefined && !wasTold && isTold()) location.reload();
}
