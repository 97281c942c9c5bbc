// Each button that has `data-copied` copies the input beside it, and then shows those words.

document.addEventListener("click", async ({ target: button }) => {
  if (!(button instanceof HTMLButtonElement) || !button.dataset.copied) return;
  const input = button.parentElement?.querySelector(".input");
  if (!input) return;
  const label = (button.dataset.words ??= button.textContent);
  try {
    await navigator.clipboard.writeText(input.textContent);
    button.textContent = button.dataset.copied;
    setTimeout(() => (button.textContent = label), 1500);
  } catch {
    // Without the clipboard, the text is laid ready to be copied by hand.
    input.closest("details")?.setAttribute("open", "");
    getSelection()?.selectAllChildren(input);
  }
});
