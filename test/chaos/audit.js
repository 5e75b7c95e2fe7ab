/** Compares what Discord saw with what the database holds. Gives the counts, and every fault found. */
export function audit({ acknowledged, deliveries, outages, games, events, windowMs }) {
  const faults = [];
  const stored = new Set(events.map(({ interactionId }) => interactionId));
  for (const id of acknowledged) if (!stored.has(id)) faults.push(`acknowledged move lost: ${id}`);

  let lapses = 0;
  for (const game of games) {
    const own = deliveries.filter(({ gameId }) => gameId === game.id);
    const order = own.map(({ seq }) => seq).filter((seq, index, all) => seq !== all[index - 1]);
    for (let seq = 1; seq <= game.posted; seq++) {
      const messages = new Set(own.filter((post) => post.seq === seq).map(({ messageId }) => messageId));
      if (messages.size !== 1) faults.push(`post ${messages.size === 0 ? "missing" : "doubled"}: ${game.id}-${seq}`);
    }
    if (order.some((seq, index) => seq < order[index - 1])) faults.push(`posts out of order: ${game.id}`);

    // A lapse needs a call of its own, posted after the move before it, and a whole window of the bot being up.
    let calledSince = 0;
    for (const { at, data } of events.filter(({ gameId }) => gameId === game.id)) {
      const happened = JSON.parse(data);
      if (happened[0]?.move?.do === "timeout" || happened[0]?.type === "lapsed") {
        lapses++;
        const call = own.find((post) => post.pings && post.at >= calledSince && post.at <= at);
        const down = outages.reduce(
          (sum, [from, to]) => sum + Math.max(0, Math.min(to, at) - Math.max(from, call?.at)),
          0,
        );
        if (!call) faults.push(`lapse applied twice, or before its call: ${game.id}`);
        else if (at - call.at - down < windowMs) faults.push(`lapse applied early: ${game.id}`);
      }
      if (happened.some(({ move, type }) => move || type === "turn")) calledSince = at;
    }
  }
  return {
    acknowledged: acknowledged.size,
    posts: games.reduce((sum, { posted }) => sum + posted, 0),
    lapses,
    games: games.length,
    faults,
  };
}
