-- What a real save has and a scenario has no words for.
CREATE TABLE FCT_System (SystemID INTEGER, GameID INTEGER DEFAULT 1, Stars INTEGER DEFAULT 1);
INSERT INTO FCT_System (SystemID) VALUES (1), (2), (3);

DROP TABLE FCT_Waypoint;
CREATE TABLE FCT_Waypoint (WaypointID, GameID, RaceID, SystemID, FleetID);
INSERT INTO FCT_Waypoint VALUES (1, 1, 1, 1, 0);

DROP TABLE FCT_Contacts;
CREATE TABLE FCT_Contacts (UniqueID, GameID, DetectRaceID, ContactRaceID, ContactType, ContactID, SystemID, LastUpdate);
INSERT INTO FCT_Contacts SELECT 1, 1, 1, 2, 1, 9, 2, GameTime FROM FCT_Game;

DROP TABLE FCT_MissileSalvo;
CREATE TABLE FCT_MissileSalvo (MissileSalvoID, GameID, RaceID, ShipID, MissileID, SystemID, TargetID, TargetType, MissileNum);
INSERT INTO FCT_MissileSalvo VALUES (1, 1, 1, 1, 1, 1, 0, 0, 1);

CREATE TABLE DIM_TradeGoods AS SELECT 1 AS TradeGoodID;
CREATE TABLE DIM_ResearchField AS SELECT 1 AS ResearchFieldID;
CREATE TABLE DIM_NavalAdminCommandType AS SELECT 0 AS CommandTypeID UNION SELECT 1;

ALTER TABLE FCT_NavalAdminCommand ADD AdminCommandTypeID INTEGER DEFAULT 0;
ALTER TABLE FCT_Commander ADD ResSpecID INTEGER DEFAULT 1;
ALTER TABLE FCT_Commander ADD SpeciesID INTEGER DEFAULT 1;
ALTER TABLE FCT_Commander ADD Deceased BOOLEAN DEFAULT 0;
ALTER TABLE FCT_ShipCargo ADD SpeciesID INTEGER DEFAULT 0;
ALTER TABLE FCT_Race ADD chkAdminIcon TEXT DEFAULT '';
ALTER TABLE FCT_Race ADD MapSize INTEGER DEFAULT 0;
ALTER TABLE FCT_Population ADD AIValue INTEGER DEFAULT 0;
ALTER TABLE FCT_JumpPoint ADD Bearing INTEGER DEFAULT 1.5;

-- A move may be aimed at a body, a fleet or a contact, and no action at a waypoint.
ALTER TABLE DIM_MoveAction ADD SystemBody BOOLEAN DEFAULT 0;
ALTER TABLE DIM_MoveAction ADD Fleet BOOLEAN DEFAULT 0;
ALTER TABLE DIM_MoveAction ADD Waypoint BOOLEAN DEFAULT 0;
ALTER TABLE DIM_MoveAction ADD DeepSpaceLocation BOOLEAN DEFAULT 0;
UPDATE DIM_MoveAction SET SystemBody = MoveActionID IN (2, 7), Fleet = MoveActionID IN (2, 3), DeepSpaceLocation = MoveActionID = 2;

INSERT INTO FCT_FleetHistory (FleetID, GameID) VALUES (2, 1);
INSERT INTO FCT_AlienRace (ViewRaceID, AlienRaceID, GameID) VALUES (1, 2, 1);
INSERT INTO FCT_GameLog (RaceID, IncrementID, GameID) VALUES (1, 1, 1);
INSERT INTO FCT_PopulationWeapon VALUES (1, 1, 5, 1);
