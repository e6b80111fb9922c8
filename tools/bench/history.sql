-- 300 years of increments, log and fleet history. The game itself trims the log, and an NPR
-- fleet's history, to five years, so this is more than any real save should hold.
BEGIN;

-- One increment a day, and then 150 of five seconds, as in a campaign that has begun to crawl.
DELETE FROM FCT_Increments;
INSERT INTO FCT_Increments (IncrementID, GameID, GameTime, Length)
SELECT value, GameID, (value - 1) * 86400, 86400 FROM FCT_Game, generate_series(1, 300 * 365 - 1);
INSERT INTO FCT_Increments (IncrementID, GameID, GameTime, Length)
SELECT 300 * 365 + value, GameID, GameTime - 5 * (150 - value), 5 FROM FCT_Game, generate_series(0, 149);

-- Five events at the end of each increment, shared among the 15 races. Event 181 is a new hostile contact.
INSERT INTO FCT_GameLog (IncrementID, GameID, RaceID, Time, EventType, MessageText, SystemID, IDType)
SELECT IncrementID, GameID, 1 + (IncrementID * 5 + value) % 15, GameTime + Length, 45,
  'A convoy has completed its orders at Capital ' || (1 + IncrementID % 15), 1 + IncrementID % 170, 10
FROM FCT_Increments CROSS JOIN generate_series(0, 4) WHERE Length > 5;
INSERT INTO FCT_GameLog (IncrementID, GameID, RaceID, Time, EventType, MessageText, SystemID, IDType)
SELECT IncrementID, GameID, 2, GameTime + Length, 181, 'New hostile contact: Hermes 001', 12, 0
FROM FCT_Increments WHERE Length = 5;

-- Each fleet finishes two orders a year: a transit and a refuelling in turn, which is no to-and-fro.
INSERT INTO FCT_FleetHistory (GameID, FleetID, GameTime, Description)
SELECT GameID, FleetID, value * 365 * 86400 / 2,
  CASE value % 2
    WHEN 0 THEN 'JP1: System ' || (1 + (FleetID + value) % 170) || ' (S): Standard Transit'
    ELSE 'Capital ' || RaceID || ': Refuel and Resupply from Colony'
  END
FROM generate_series(0, 599) CROSS JOIN FCT_Fleet;

COMMIT;
