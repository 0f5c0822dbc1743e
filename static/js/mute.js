// The board's sound switch. It acts at once, and the server only remembers it.

export function offerSoundSwitch() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("#sound");
    if (!button) return;
    const isOn = document.documentElement.toggleAttribute("data-sound");
    const token = button.form.elements.csrfmiddlewaretoken.value;
    const body = new URLSearchParams({ sound: isOn ? "on" : "off", csrfmiddlewaretoken: token });
    // Offline, the choice holds for this page alone.
    fetch(button.dataset.saveAt, { method: "post", body, keepalive: true }).catch(() => {});
  });
}
