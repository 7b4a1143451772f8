// Connects the coach's buttons. What they open is loaded when it is first wanted.

import { asked, parseDeal } from './address.js';
import { byId, onClick } from './dom.js';
import { pageText } from './words.js';

/** @param {import('./app.js').App} app */
export function connectCoach(app) {
  if (!app.dealer.parts) return;
  const complain = () => app.notice.stand(pageText('notFetched'));
  const review = () => import('./coach/review.js');

  for (const id of ['btn-review', 'dead-review', 'win-review']) {
    onClick(id, () => review().then(({ openReview }) => openReview(app), complain));
  }
  onClick('btn-daily', () =>
    import('./coach/calendar.js').then(({ openCalendar }) => openCalendar(app), complain),
  );
  onClick('btn-grade', async () => {
    const { session } = app.play;
    byId('grade-note').textContent = pageText('thinking');
    const text = 'gradeText' in session ? await session.gradeText() : '';
    if (session === app.play.session) byId('grade-note').textContent = text;
  });

  const [deal, moves] = [parseDeal(asked('deal'), app.dealer.maxDeal), asked('moves')];
  if (deal && moves !== null) review().then(({ openLink }) => openLink(app, deal, moves), complain);
}
