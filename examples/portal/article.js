// The article's own buttons, and a line that follows either game.

const small = document.getElementById('small');
for (const button of document.querySelectorAll('[data-does]')) {
  button.addEventListener('click', () => small[button.dataset.does]());
}

const NEWS = { deal: 'Dealt', move: 'Playing', win: 'Won', stuck: 'Stuck in' };
for (const [type, verb] of Object.entries(NEWS)) {
  document.addEventListener(`yukon:${type}`, ({ detail: { game, deal, score } }) => {
    document.getElementById('news').textContent = `${verb} ${game} ${deal}: ${score} points.`;
  });
}
