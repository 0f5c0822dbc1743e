// A restore link carries its code after the #. Move it into the form, and out of the history.

function takeCode() {
  if (location.hash.length < 2) return;
  document.getElementById("id_code").value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

takeCode();
addEventListener("hashchange", takeCode);
