/**
 * Starts a session, and goes to its page.
 * @param {string} game
 * @param {object} options
 * @throws {Error} with a message for the user
 */
export async function startGame(game, options) {
  let response, answer;
  try {
    response = await fetch("/api/sessions", {
      method: "POST",
      body: JSON.stringify({ game, options }),
    });
    answer = await response.json();
  } catch (cause) {
    throw new Error("the server cannot be reached; try again in a moment", { cause });
  }
  if (!response.ok) throw new Error(answer.message);
  location.assign(`/s/${answer.session}`);
}
