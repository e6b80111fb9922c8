-- Layout 2.5 keeps two standing orders in each fleet's own row.

ALTER TABLE FCT_Fleet ADD COLUMN SpecialOrderID INTEGER DEFAULT 0;
ALTER TABLE FCT_Fleet ADD COLUMN SpecialOrderID2 INTEGER DEFAULT 0;
ALTER TABLE FCT_Ship ADD COLUMN LastDamageTime REAL DEFAULT 0;
