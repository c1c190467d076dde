// The data is one Replay.
addPlayer(byId("replay"), [{ heading: "", replay: pageData() }]);
