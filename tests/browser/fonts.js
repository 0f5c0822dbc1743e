// Puts the given fonts in place of the system's, in ways that the Content Security Policy allows.
(faces) => {
  const sheet = new CSSStyleSheet();
  for (const [variable, weight, base64] of faces) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    document.fonts.add(new FontFace(`test-${variable}`, bytes, { weight }));
    sheet.insertRule(`:root { --${variable}: test-${variable} !important; }`);
  }
  document.adoptedStyleSheets.push(sheet);
}
