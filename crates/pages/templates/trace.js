// The data is one Replay.
addPlayer(byId("replay"), [pageData()]);
