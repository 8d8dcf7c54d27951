BEGIN TRANSACTION;
CREATE TABLE account (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	address VARCHAR, 
	password_hash VARCHAR, 
	administrator BOOLEAN NOT NULL, 
	invitation_hash VARCHAR, 
	invitation_expires_at DATETIME, 
	disabled BOOLEAN NOT NULL, former_addresses JSON DEFAULT '[]' NOT NULL, session_key VARCHAR DEFAULT '' NOT NULL, 
	CONSTRAINT pk_account PRIMARY KEY (id), 
	CONSTRAINT uq_account_name UNIQUE (name)
);
CREATE TABLE address (
	id INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	label VARCHAR NOT NULL, 
	"primary" BOOLEAN NOT NULL, 
	bounced_at DATETIME, 
	CONSTRAINT pk_address PRIMARY KEY (id), 
	CONSTRAINT fk_address_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT uq_address_channel_value UNIQUE (channel, value)
);
INSERT INTO "address" VALUES(1,1,'mail','ann@example.org','',1,NULL);
INSERT INTO "address" VALUES(2,2,'mail','bob@example.org','',1,NULL);
INSERT INTO "address" VALUES(3,3,'mail','cat@example.org','',1,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE alert (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	game_id INTEGER, 
	seat_id INTEGER, 
	facts JSON NOT NULL, 
	raised_at DATETIME NOT NULL, 
	open BOOLEAN NOT NULL, 
	CONSTRAINT pk_alert PRIMARY KEY (id), 
	CONSTRAINT fk_alert_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT fk_alert_seat_id FOREIGN KEY(seat_id) REFERENCES seat (id)
);
CREATE TABLE channelstate (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	since DATETIME NOT NULL, 
	cursor JSON NOT NULL, 
	drained_at DATETIME, 
	fetch_error VARCHAR, 
	fetch_down_since DATETIME, 
	send_error VARCHAR, 
	send_down_since DATETIME, 
	CONSTRAINT pk_channelstate PRIMARY KEY (id), 
	CONSTRAINT uq_channelstate_name UNIQUE (name)
);
INSERT INTO "channelstate" VALUES(1,'mail','2027-01-11 09:00:00.000100','{"next": 6}','2027-01-11 09:00:00.020400',NULL,NULL,NULL,NULL);
CREATE TABLE componentset (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	edition VARCHAR NOT NULL, 
	map VARCHAR, 
	components JSON NOT NULL, 
	loaded_at DATETIME NOT NULL, 
	CONSTRAINT pk_componentset PRIMARY KEY (id), 
	CONSTRAINT uq_componentset_name UNIQUE (name)
);
CREATE TABLE confirmation (
	id INTEGER NOT NULL, 
	code VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	person_id INTEGER, 
	facts JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	used_at DATETIME, 
	CONSTRAINT pk_confirmation PRIMARY KEY (id), 
	CONSTRAINT fk_confirmation_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT uq_confirmation_code UNIQUE (code)
);
INSERT INTO "confirmation" VALUES(1,'342AW437GF','message','bob@example.org',2,'{"message": 5, "alias": false}','2027-01-18 09:00:00.017700',NULL);
CREATE TABLE deal (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	setup JSON NOT NULL, 
	CONSTRAINT pk_deal PRIMARY KEY (id), 
	CONSTRAINT fk_deal_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT uq_deal_game_id UNIQUE (game_id)
);
INSERT INTO "deal" VALUES(1,1,'{"edition": "original", "map": "germany", "regions": {"west": ["Dortmund", "Duisburg", "D\u00fcsseldorf", "Essen", "Kassel", "M\u00fcnster", "Osnabr\u00fcck"], "south-west": ["Aachen", "Frankfurt am Main", "K\u00f6ln", "Mannheim", "Saarbr\u00fccken", "Trier", "Wiesbaden"], "south-east": ["Augsburg", "Freiburg", "Konstanz", "M\u00fcnchen", "Passau", "Regensburg", "Stuttgart"]}, "seats": ["A", "B", "C"], "turn_order": ["A", "B", "C"], "market": [3, 4, 5, 6, 7, 8, 9, 10], "pile": [13, 18, 38, 14, 29, 28, 23, 30, 40, 35, 17, 22, 25, 44, 16, 26, 33, 27, 39, 32, 46, 37, 50, 36, 42, 12, "step3"], "removed": [11, 15, 19, 20, 21, 24, 31, 34], "pile_after_step3": null, "variants": [], "hidden_money": false, "rules_version": 1, "by_lot": ["regions", "turn_order"], "seed": "first", "pile_seed": null, "salt": "4tpa5dnrxwmwcgpeziiyj4p4", "components": {"name": "standard", "house": ["demolition"], "tables": {"plants": [{"number": 3, "fuel": "oil", "burns": 2, "output": 1, "back": ""}, {"number": 4, "fuel": "coal", "burns": 2, "output": 1, "back": ""}, {"number": 5, "fuel": "hybrid", "burns": 2, "output": 1, "back": ""}, {"number": 6, "fuel": "garbage", "burns": 1, "output": 1, "back": ""}, {"number": 7, "fuel": "oil", "burns": 3, "output": 2, "back": ""}, {"number": 8, "fuel": "coal", "burns": 3, "output": 2, "back": ""}, {"number": 9, "fuel": "oil", "burns": 1, "output": 1, "back": ""}, {"number": 10, "fuel": "coal", "burns": 2, "output": 2, "back": ""}, {"number": 11, "fuel": "uranium", "burns": 1, "output": 2, "back": ""}, {"number": 12, "fuel": "hybrid", "burns": 2, "output": 2, "back": ""}, {"number": 13, "fuel": "eco", "burns": 0, "output": 1, "back": ""}, {"number": 14, "fuel": "garbage", "burns": 2, "output": 2, "back": ""}, {"number": 15, "fuel": "coal", "burns": 2, "output": 3, "back": ""}, {"number": 16, "fuel": "oil", "burns": 2, "output": 3, "back": ""}, {"number": 17, "fuel": "uranium", "burns": 1, "output": 2, "back": ""}, {"number": 18, "fuel": "eco", "burns": 0, "output": 2, "back": ""}, {"number": 19, "fuel": "garbage", "burns": 2, "output": 3, "back": ""}, {"number": 20, "fuel": "coal", "burns": 3, "output": 5, "back": ""}, {"number": 21, "fuel": "hybrid", "burns": 2, "output": 4, "back": ""}, {"number": 22, "fuel": "eco", "burns": 0, "output": 2, "back": ""}, {"number": 23, "fuel": "uranium", "burns": 1, "output": 3, "back": ""}, {"number": 24, "fuel": "garbage", "burns": 2, "output": 4, "back": ""}, {"number": 25, "fuel": "coal", "burns": 2, "output": 5, "back": ""}, {"number": 26, "fuel": "oil", "burns": 2, "output": 5, "back": ""}, {"number": 27, "fuel": "eco", "burns": 0, "output": 3, "back": ""}, {"number": 28, "fuel": "uranium", "burns": 1, "output": 4, "back": ""}, {"number": 29, "fuel": "hybrid", "burns": 1, "output": 4, "back": ""}, {"number": 30, "fuel": "garbage", "burns": 3, "output": 6, "back": ""}, {"number": 31, "fuel": "coal", "burns": 3, "output": 6, "back": ""}, {"number": 32, "fuel": "oil", "burns": 3, "output": 6, "back": ""}, {"number": 33, "fuel": "eco", "burns": 0, "output": 4, "back": ""}, {"number": 34, "fuel": "uranium", "burns": 1, "output": 5, "back": ""}, {"number": 35, "fuel": "oil", "burns": 1, "output": 5, "back": ""}, {"number": 36, "fuel": "coal", "burns": 3, "output": 7, "back": ""}, {"number": 37, "fuel": "eco", "burns": 0, "output": 4, "back": ""}, {"number": 38, "fuel": "garbage", "burns": 3, "output": 7, "back": ""}, {"number": 39, "fuel": "uranium", "burns": 1, "output": 6, "back": ""}, {"number": 40, "fuel": "oil", "burns": 2, "output": 6, "back": ""}, {"number": 42, "fuel": "coal", "burns": 2, "output": 6, "back": ""}, {"number": 44, "fuel": "eco", "burns": 0, "output": 5, "back": ""}, {"number": 46, "fuel": "hybrid", "burns": 3, "output": 7, "back": ""}, {"number": 50, "fuel": "fusion", "burns": 0, "output": 6, "back": ""}], "cities": [{"name": "Bremen", "region": "north-west", "lat": 53.08, "lon": 8.81}, {"name": "Cuxhaven", "region": "north-west", "lat": 53.87, "lon": 8.7}, {"name": "Flensburg", "region": "north-west", "lat": 54.78, "lon": 9.44}, {"name": "Hamburg", "region": "north-west", "lat": 53.55, "lon": 9.99}, {"name": "Hannover", "region": "north-west", "lat": 52.37, "lon": 9.73}, {"name": "Kiel", "region": "north-west", "lat": 54.32, "lon": 10.13}, {"name": "Wilhelmshaven", "region": "north-west", "lat": 53.53, "lon": 8.11}, {"name": "Berlin", "region": "north-east", "lat": 52.52, "lon": 13.41}, {"name": "Frankfurt (Oder)", "region": "north-east", "lat": 52.35, "lon": 14.55}, {"name": "L\u00fcbeck", "region": "north-east", "lat": 53.87, "lon": 10.69}, {"name": "Magdeburg", "region": "north-east", "lat": 52.13, "lon": 11.63}, {"name": "Rostock", "region": "north-east", "lat": 54.09, "lon": 12.14}, {"name": "Schwerin", "region": "north-east", "lat": 53.63, "lon": 11.41}, {"name": "Torgelow", "region": "north-east", "lat": 53.63, "lon": 14.01}, {"name": "Dortmund", "region": "west", "lat": 51.51, "lon": 7.47}, {"name": "Duisburg", "region": "west", "lat": 51.43, "lon": 6.77}, {"name": "D\u00fcsseldorf", "region": "west", "lat": 51.22, "lon": 6.78}, {"name": "Essen", "region": "west", "lat": 51.46, "lon": 7.01}, {"name": "Kassel", "region": "west", "lat": 51.32, "lon": 9.5}, {"name": "M\u00fcnster", "region": "west", "lat": 51.96, "lon": 7.63}, {"name": "Osnabr\u00fcck", "region": "west", "lat": 52.27, "lon": 8.05}, {"name": "Dresden", "region": "east", "lat": 51.05, "lon": 13.74}, {"name": "Erfurt", "region": "east", "lat": 50.98, "lon": 11.03}, {"name": "Fulda", "region": "east", "lat": 50.55, "lon": 9.68}, {"name": "Halle", "region": "east", "lat": 51.48, "lon": 11.98}, {"name": "Leipzig", "region": "east", "lat": 51.34, "lon": 12.37}, {"name": "N\u00fcrnberg", "region": "east", "lat": 49.45, "lon": 11.08}, {"name": "W\u00fcrzburg", "region": "east", "lat": 49.79, "lon": 9.95}, {"name": "Aachen", "region": "south-west", "lat": 50.78, "lon": 6.08}, {"name": "Frankfurt am Main", "region": "south-west", "lat": 50.12, "lon": 8.68}, {"name": "K\u00f6ln", "region": "south-west", "lat": 50.93, "lon": 6.95}, {"name": "Mannheim", "region": "south-west", "lat": 49.49, "lon": 8.47}, {"name": "Saarbr\u00fccken", "region": "south-west", "lat": 49.23, "lon": 7.01}, {"name": "Trier", "region": "south-west", "lat": 49.76, "lon": 6.64}, {"name": "Wiesbaden", "region": "south-west", "lat": 50.08, "lon": 8.25}, {"name": "Augsburg", "region": "south-east", "lat": 48.37, "lon": 10.9}, {"name": "Freiburg", "region": "south-east", "lat": 48.0, "lon": 7.85}, {"name": "Konstanz", "region": "south-east", "lat": 47.66, "lon": 9.18}, {"name": "M\u00fcnchen", "region": "south-east", "lat": 48.14, "lon": 11.58}, {"name": "Passau", "region": "south-east", "lat": 48.57, "lon": 13.43}, {"name": "Regensburg", "region": "south-east", "lat": 49.02, "lon": 12.1}, {"name": "Stuttgart", "region": "south-east", "lat": 48.78, "lon": 9.18}], "links": [{"a": "Aachen", "b": "D\u00fcsseldorf", "cost": 9, "doubt": ""}, {"a": "Aachen", "b": "K\u00f6ln", "cost": 7, "doubt": ""}, {"a": "Aachen", "b": "Trier", "cost": 19, "doubt": ""}, {"a": "Augsburg", "b": "Konstanz", "cost": 17, "doubt": ""}, {"a": "Augsburg", "b": "M\u00fcnchen", "cost": 6, "doubt": ""}, {"a": "Augsburg", "b": "N\u00fcrnberg", "cost": 18, "doubt": ""}, {"a": "Augsburg", "b": "Regensburg", "cost": 13, "doubt": ""}, {"a": "Augsburg", "b": "Stuttgart", "cost": 15, "doubt": ""}, {"a": "Augsburg", "b": "W\u00fcrzburg", "cost": 19, "doubt": ""}, {"a": "Berlin", "b": "Frankfurt (Oder)", "cost": 6, "doubt": ""}, {"a": "Berlin", "b": "Halle", "cost": 17, "doubt": ""}, {"a": "Berlin", "b": "Magdeburg", "cost": 10, "doubt": ""}, {"a": "Berlin", "b": "Schwerin", "cost": 18, "doubt": ""}, {"a": "Berlin", "b": "Torgelow", "cost": 15, "doubt": ""}, {"a": "Bremen", "b": "Cuxhaven", "cost": 8, "doubt": ""}, {"a": "Bremen", "b": "Hamburg", "cost": 11, "doubt": ""}, {"a": "Bremen", "b": "Hannover", "cost": 10, "doubt": ""}, {"a": "Bremen", "b": "Osnabr\u00fcck", "cost": 11, "doubt": ""}, {"a": "Bremen", "b": "Wilhelmshaven", "cost": 11, "doubt": ""}, {"a": "Cuxhaven", "b": "Hamburg", "cost": 11, "doubt": ""}, {"a": "Dortmund", "b": "Essen", "cost": 4, "doubt": ""}, {"a": "Dortmund", "b": "Frankfurt am Main", "cost": 20, "doubt": ""}, {"a": "Dortmund", "b": "Kassel", "cost": 18, "doubt": ""}, {"a": "Dortmund", "b": "K\u00f6ln", "cost": 10, "doubt": ""}, {"a": "Dortmund", "b": "M\u00fcnster", "cost": 2, "doubt": ""}, {"a": "Dresden", "b": "Erfurt", "cost": 19, "doubt": ""}, {"a": "Dresden", "b": "Frankfurt (Oder)", "cost": 16, "doubt": ""}, {"a": "Dresden", "b": "Leipzig", "cost": 13, "doubt": ""}, {"a": "Duisburg", "b": "Essen", "cost": 0, "doubt": ""}, {"a": "D\u00fcsseldorf", "b": "Essen", "cost": 2, "doubt": ""}, {"a": "D\u00fcsseldorf", "b": "K\u00f6ln", "cost": 4, "doubt": ""}, {"a": "Erfurt", "b": "Fulda", "cost": 13, "doubt": ""}, {"a": "Erfurt", "b": "Halle", "cost": 6, "doubt": ""}, {"a": "Erfurt", "b": "Hannover", "cost": 19, "doubt": ""}, {"a": "Erfurt", "b": "Kassel", "cost": 15, "doubt": ""}, {"a": "Erfurt", "b": "N\u00fcrnberg", "cost": 21, "doubt": ""}, {"a": "Essen", "b": "M\u00fcnster", "cost": 6, "doubt": ""}, {"a": "Flensburg", "b": "Kiel", "cost": 4, "doubt": ""}, {"a": "Frankfurt (Oder)", "b": "Leipzig", "cost": 21, "doubt": ""}, {"a": "Frankfurt am Main", "b": "Fulda", "cost": 8, "doubt": ""}, {"a": "Frankfurt am Main", "b": "Kassel", "cost": 13, "doubt": ""}, {"a": "Frankfurt am Main", "b": "Wiesbaden", "cost": 0, "doubt": ""}, {"a": "Frankfurt am Main", "b": "W\u00fcrzburg", "cost": 13, "doubt": ""}, {"a": "Freiburg", "b": "Konstanz", "cost": 14, "doubt": ""}, {"a": "Freiburg", "b": "Stuttgart", "cost": 16, "doubt": ""}, {"a": "Fulda", "b": "Kassel", "cost": 8, "doubt": ""}, {"a": "Fulda", "b": "W\u00fcrzburg", "cost": 11, "doubt": ""}, {"a": "Halle", "b": "Leipzig", "cost": 0, "doubt": ""}, {"a": "Halle", "b": "Magdeburg", "cost": 11, "doubt": ""}, {"a": "Hamburg", "b": "Hannover", "cost": 17, "doubt": ""}, {"a": "Hamburg", "b": "Kiel", "cost": 8, "doubt": ""}, {"a": "Hamburg", "b": "L\u00fcbeck", "cost": 6, "doubt": ""}, {"a": "Hamburg", "b": "Schwerin", "cost": 8, "doubt": ""}, {"a": "Hannover", "b": "Kassel", "cost": 15, "doubt": ""}, {"a": "Hannover", "b": "Magdeburg", "cost": 15, "doubt": ""}, {"a": "Hannover", "b": "Osnabr\u00fcck", "cost": 16, "doubt": ""}, {"a": "Hannover", "b": "Schwerin", "cost": 19, "doubt": ""}, {"a": "Kassel", "b": "Osnabr\u00fcck", "cost": 20, "doubt": ""}, {"a": "Kiel", "b": "L\u00fcbeck", "cost": 4, "doubt": ""}, {"a": "Konstanz", "b": "Stuttgart", "cost": 16, "doubt": ""}, {"a": "K\u00f6ln", "b": "Trier", "cost": 20, "doubt": ""}, {"a": "K\u00f6ln", "b": "Wiesbaden", "cost": 21, "doubt": ""}, {"a": "L\u00fcbeck", "b": "Schwerin", "cost": 6, "doubt": ""}, {"a": "Magdeburg", "b": "Schwerin", "cost": 16, "doubt": ""}, {"a": "Mannheim", "b": "Saarbr\u00fccken", "cost": 11, "doubt": ""}, {"a": "Mannheim", "b": "Stuttgart", "cost": 6, "doubt": ""}, {"a": "Mannheim", "b": "Wiesbaden", "cost": 11, "doubt": ""}, {"a": "Mannheim", "b": "W\u00fcrzburg", "cost": 10, "doubt": ""}, {"a": "M\u00fcnchen", "b": "Passau", "cost": 14, "doubt": ""}, {"a": "M\u00fcnchen", "b": "Regensburg", "cost": 10, "doubt": ""}, {"a": "M\u00fcnster", "b": "Osnabr\u00fcck", "cost": 7, "doubt": ""}, {"a": "N\u00fcrnberg", "b": "Regensburg", "cost": 12, "doubt": ""}, {"a": "N\u00fcrnberg", "b": "W\u00fcrzburg", "cost": 8, "doubt": ""}, {"a": "Osnabr\u00fcck", "b": "Wilhelmshaven", "cost": 14, "doubt": ""}, {"a": "Passau", "b": "Regensburg", "cost": 12, "doubt": ""}, {"a": "Rostock", "b": "Schwerin", "cost": 6, "doubt": ""}, {"a": "Rostock", "b": "Torgelow", "cost": 19, "doubt": ""}, {"a": "Saarbr\u00fccken", "b": "Stuttgart", "cost": 17, "doubt": ""}, {"a": "Saarbr\u00fccken", "b": "Trier", "cost": 11, "doubt": ""}, {"a": "Saarbr\u00fccken", "b": "Wiesbaden", "cost": 10, "doubt": ""}, {"a": "Schwerin", "b": "Torgelow", "cost": 19, "doubt": ""}, {"a": "Stuttgart", "b": "W\u00fcrzburg", "cost": 12, "doubt": ""}, {"a": "Trier", "b": "Wiesbaden", "cost": 18, "doubt": ""}], "fuel-supply": [{"fuel": "coal", "tokens": 24, "start": 24}, {"fuel": "oil", "tokens": 24, "start": 18}, {"fuel": "garbage", "tokens": 24, "start": 6}, {"fuel": "uranium", "tokens": 12, "start": 2}], "fuel-market": [{"fuel": "coal", "price": 1, "slots": 3}, {"fuel": "coal", "price": 2, "slots": 3}, {"fuel": "coal", "price": 3, "slots": 3}, {"fuel": "coal", "price": 4, "slots": 3}, {"fuel": "coal", "price": 5, "slots": 3}, {"fuel": "coal", "price": 6, "slots": 3}, {"fuel": "coal", "price": 7, "slots": 3}, {"fuel": "coal", "price": 8, "slots": 3}, {"fuel": "oil", "price": 1, "slots": 3}, {"fuel": "oil", "price": 2, "slots": 3}, {"fuel": "oil", "price": 3, "slots": 3}, {"fuel": "oil", "price": 4, "slots": 3}, {"fuel": "oil", "price": 5, "slots": 3}, {"fuel": "oil", "price": 6, "slots": 3}, {"fuel": "oil", "price": 7, "slots": 3}, {"fuel": "oil", "price": 8, "slots": 3}, {"fuel": "garbage", "price": 1, "slots": 3}, {"fuel": "garbage", "price": 2, "slots": 3}, {"fuel": "garbage", "price": 3, "slots": 3}, {"fuel": "garbage", "price": 4, "slots": 3}, {"fuel": "garbage", "price": 5, "slots": 3}, {"fuel": "garbage", "price": 6, "slots": 3}, {"fuel": "garbage", "price": 7, "slots": 3}, {"fuel": "garbage", "price": 8, "slots": 3}, {"fuel": "uranium", "price": 1, "slots": 1}, {"fuel": "uranium", "price": 2, "slots": 1}, {"fuel": "uranium", "price": 3, "slots": 1}, {"fuel": "uranium", "price": 4, "slots": 1}, {"fuel": "uranium", "price": 5, "slots": 1}, {"fuel": "uranium", "price": 6, "slots": 1}, {"fuel": "uranium", "price": 7, "slots": 1}, {"fuel": "uranium", "price": 8, "slots": 1}, {"fuel": "uranium", "price": 10, "slots": 1}, {"fuel": "uranium", "price": 12, "slots": 1}, {"fuel": "uranium", "price": 14, "slots": 1}, {"fuel": "uranium", "price": 16, "slots": 1}], "fuel-refill": [{"players": 2, "fuel": "coal", "step1": 3, "step2": 4, "step3": 3}, {"players": 2, "fuel": "oil", "step1": 2, "step2": 2, "step3": 4}, {"players": 2, "fuel": "garbage", "step1": 1, "step2": 2, "step3": 3}, {"players": 2, "fuel": "uranium", "step1": 1, "step2": 1, "step3": 1}, {"players": 3, "fuel": "coal", "step1": 4, "step2": 5, "step3": 3}, {"players": 3, "fuel": "oil", "step1": 2, "step2": 3, "step3": 4}, {"players": 3, "fuel": "garbage", "step1": 1, "step2": 2, "step3": 3}, {"players": 3, "fuel": "uranium", "step1": 1, "step2": 1, "step3": 1}, {"players": 4, "fuel": "coal", "step1": 5, "step2": 6, "step3": 4}, {"players": 4, "fuel": "oil", "step1": 3, "step2": 4, "step3": 5}, {"players": 4, "fuel": "garbage", "step1": 2, "step2": 3, "step3": 4}, {"players": 4, "fuel": "uranium", "step1": 1, "step2": 2, "step3": 2}, {"players": 5, "fuel": "coal", "step1": 5, "step2": 7, "step3": 5}, {"players": 5, "fuel": "oil", "step1": 4, "step2": 5, "step3": 6}, {"players": 5, "fuel": "garbage", "step1": 3, "step2": 3, "step3": 5}, {"players": 5, "fuel": "uranium", "step1": 2, "step2": 3, "step3": 2}, {"players": 6, "fuel": "coal", "step1": 7, "step2": 9, "step3": 6}, {"players": 6, "fuel": "oil", "step1": 5, "step2": 6, "step3": 7}, {"players": 6, "fuel": "garbage", "step1": 3, "step2": 5, "step3": 6}, {"players": 6, "fuel": "uranium", "step1": 2, "step2": 3, "step3": 3}], "payout": [{"cities": 0, "income": 10}, {"cities": 1, "income": 22}, {"cities": 2, "income": 33}, {"cities": 3, "income": 44}, {"cities": 4, "income": 54}, {"cities": 5, "income": 64}, {"cities": 6, "income": 73}, {"cities": 7, "income": 82}, {"cities": 8, "income": 90}, {"cities": 9, "income": 98}, {"cities": 10, "income": 105}, {"cities": 11, "income": 112}, {"cities": 12, "income": 118}, {"cities": 13, "income": 124}, {"cities": 14, "income": 129}, {"cities": 15, "income": 134}, {"cities": 16, "income": 138}, {"cities": 17, "income": 142}, {"cities": 18, "income": 145}, {"cities": 19, "income": 148}, {"cities": 20, "income": 150}], "demolition": [{"first": 3, "others": 1}, {"first": 5, "others": 2}, {"first": 7, "others": 4}, {"first": 9, "others": 6}, {"first": 12, "others": 8}, {"first": 15, "others": 10}]}}}');
CREATE TABLE entry (
	id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	person_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	CONSTRAINT pk_entry PRIMARY KEY (id), 
	CONSTRAINT fk_entry_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT fk_entry_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournament (id), 
	CONSTRAINT uq_entry_tournament_id_number UNIQUE (tournament_id, number)
);
CREATE TABLE game (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	folded_name VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	moderator_id INTEGER, 
	options JSON NOT NULL, 
	seed VARCHAR NOT NULL, 
	salt VARCHAR NOT NULL, 
	sealed BOOLEAN NOT NULL, 
	forum VARCHAR, 
	thread VARCHAR, 
	bound_at DATETIME, 
	created_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	line INTEGER NOT NULL, 
	move_count INTEGER NOT NULL, 
	tip VARCHAR NOT NULL, 
	"table" JSON NOT NULL, 
	round INTEGER NOT NULL, 
	phase VARCHAR NOT NULL, 
	stop INTEGER NOT NULL, 
	follow_up BOOLEAN NOT NULL, 
	acted INTEGER NOT NULL, 
	asked_at DATETIME, 
	deadline DATETIME, 
	reminded_at DATETIME, 
	settles_at DATETIME, 
	settles_for VARCHAR, 
	credited JSON NOT NULL, 
	holds JSON NOT NULL, 
	held_since DATETIME, 
	due_at DATETIME, places JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_game PRIMARY KEY (id), 
	CONSTRAINT fk_game_moderator_id FOREIGN KEY(moderator_id) REFERENCES account (id), 
	CONSTRAINT uq_game_folded_name UNIQUE (folded_name), 
	CONSTRAINT uq_game_token UNIQUE (token)
);
INSERT INTO "game" VALUES(1,'Test','test','iimkuwmj3fc4huzz4razpc5t','running',NULL,'{"edition": "original", "map": null, "variants": [], "regions": [], "components": null, "hidden_money": false, "places": null, "clock": {"setup": "2d", "auction": "2d", "fuel": "2d", "build": "2d", "power": "2d", "follow_up": "1d", "grace": "0s", "time_bank": "0s", "timezone": "UTC", "fixed_hour": null, "night": null, "skip_weekends": false, "holidays": [], "reminders": ["12h"], "extend_allowance": "4d", "away_allowance": "14d", "policy": "caretaker", "misses_before_replacement": 3}, "pace": "together", "settle": "0s", "chat": "all", "language": "en", "webhooks": []}','first','4tpa5dnrxwmwcgpeziiyj4p4',0,NULL,NULL,NULL,'2027-01-11 09:00:00.000200',NULL,1,15,'e3yaomlmgvl6fm2t4y72z25h','{"version": 1, "pace": "together", "prefix": "1-", "lot": "7vdisyl6nfczc32g5j74s3ho", "last_written": 2, "sheets": {"A": {"lines": {"auction": [{"type": "Auction", "text": "auction 8 max 12", "if_win": null, "plant": "8", "bid": null, "limit": 12, "after": null, "then_ask": false, "put_up": true}, {"type": "ElsePass", "text": "else pass", "if_win": null, "of_phase": "auction"}], "fuel": [{"type": "Buy", "text": "if I win 8: buy 3 coal", "if_win": "8", "items": [{"type": "FuelItem", "count": 3, "fuels": ["coal"], "max_price": null}]}], "build": [{"type": "Nothing", "text": "build nothing", "if_win": null, "of_phase": "build"}]}, "seen": ["10", "13", "14", "18", "3", "7", "8", "9"], "answers": {}, "outbid": {}, "accepted": {}, "policies": {}, "missed": [], "stood_in": []}, "B": {"lines": {}, "seen": [], "answers": {}, "outbid": {}, "accepted": {}, "policies": {}, "missed": [], "stood_in": []}, "C": {"lines": {}, "seen": [], "answers": {}, "outbid": {}, "accepted": {}, "policies": {}, "missed": [], "stood_in": []}}, "preferences": {"A": {"power_max": false, "ask_never": false}, "B": {"power_max": false, "ask_never": false}, "C": {"power_max": false, "ask_never": false}}, "stop": {"number": 2, "round": 2, "phase": "auction", "follow_up": false, "cause": "orders"}, "stops": 2, "questions": {"A": {"id": "1-2A", "seat": "A", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}, "B": {"id": "1-2B", "seat": "B", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2B", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}, "C": {"id": "1-2C", "seat": "C", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": true, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2C", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}}, "awaited": ["B", "C"], "unsent": [], "holding": []}',2,'auction',2,0,0,'2027-01-11 09:00:00.010500','2027-01-13 09:00:00.010500','2027-01-11 09:00:00.010500',NULL,NULL,'[]','[]',NULL,'2027-01-12 21:00:00.010500','{}');
CREATE TABLE heat (
	id INTEGER NOT NULL, 
	tournament_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	stage INTEGER NOT NULL, 
	title VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	pile_seed VARCHAR, 
	cut_off DATETIME, 
	CONSTRAINT pk_heat PRIMARY KEY (id), 
	CONSTRAINT fk_heat_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournament (id), 
	CONSTRAINT uq_heat_tournament_id_number UNIQUE (tournament_id, number)
);
CREATE TABLE heattable (
	id INTEGER NOT NULL, 
	heat_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	entries JSON NOT NULL, 
	game_name VARCHAR NOT NULL, 
	game_id INTEGER, 
	picked JSON NOT NULL, 
	wishes JSON NOT NULL, 
	pick_by DATETIME, 
	result JSON NOT NULL, 
	scored BOOLEAN NOT NULL, 
	ruling VARCHAR NOT NULL, 
	CONSTRAINT pk_heattable PRIMARY KEY (id), 
	CONSTRAINT fk_heattable_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT fk_heattable_heat_id FOREIGN KEY(heat_id) REFERENCES heat (id), 
	CONSTRAINT uq_heattable_heat_id_number UNIQUE (heat_id, number)
);
CREATE TABLE logentry (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	who VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	why VARCHAR NOT NULL, 
	game_id INTEGER, 
	facts JSON NOT NULL, 
	CONSTRAINT pk_logentry PRIMARY KEY (id), 
	CONSTRAINT fk_logentry_game_id FOREIGN KEY(game_id) REFERENCES game (id)
);
CREATE TABLE loginattempt (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	client VARCHAR NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_loginattempt PRIMARY KEY (id)
);
CREATE TABLE message (
	id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	identity VARCHAR NOT NULL, 
	sender VARCHAR NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	stored_at DATETIME NOT NULL, 
	lane VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	reading JSON NOT NULL, 
	raw BLOB NOT NULL, 
	expires_at DATETIME, 
	rule VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	error VARCHAR NOT NULL, 
	game_id INTEGER, 
	seat_id INTEGER, 
	person_id INTEGER, 
	replying_to JSON NOT NULL, 
	answer JSON NOT NULL, 
	CONSTRAINT pk_message PRIMARY KEY (id), 
	CONSTRAINT fk_message_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT fk_message_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT fk_message_seat_id FOREIGN KEY(seat_id) REFERENCES seat (id), 
	CONSTRAINT uq_message_channel_identity UNIQUE (channel, identity)
);
INSERT INTO "message" VALUES(1,'mail','403234f9ce4d6869a6d17fa8371d67d3d80cb23d','ann@example.org','2027-01-11 09:00:00.003500','2027-01-11 09:00:00.003800','game:1','done','{"identity": "79b0cbe4dce241cdd221786e4a6329e8fa89529e47a29cfc77da3d6ebd95eb7f", "sender_name": "Ann", "kind": "orders", "text": ["auction 4 max 7", "else pass", "refuel", "build cheapest 2", "power max"], "unclear": [], "reply_keys": ["ur2cehcqg7hen37jzhuodzpx"], "seat_key": "rjcm7dk4wtu5", "addressed": true, "authenticated": false, "thread": null, "public": false, "edit_of": null, "bounced": [], "unreadable": null, "subject": "Re: [rjcm7dk4wtu5] Test", "reference": "<36a69782-1051-404e-8970-555e86b2439b@example.org>"}',X'496E2D5265706C792D546F3A203C7572326365686371673768656E33376A7A68756F647A70784070726163746963652E696E76616C69643E0D0A5265666572656E6365733A203C7468726561642E65313539376665663732383030656466613131664070726163746963652E696E76616C69643E0D0A203C7572326365686371673768656E33376A7A68756F647A70784070726163746963652E696E76616C69643E0D0A46726F6D3A2022416E6E22203C616E6E406578616D706C652E6F72673E0D0A546F3A206A756467652B7572326365686371673768656E33376A7A68756F647A70784070726163746963652E696E76616C69640D0A5375626A6563743A2052653A205B726A636D37646B34777475355D20546573740D0A446174653A204672692C2032352044656320323032362031303A33393A3331202B303030300D0A4D6573736167652D49443A203C33366136393738322D313035312D343034652D383937302D353535653836623234333962406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A61756374696F6E2034206D617820370D0A656C736520706173730D0A72656675656C0D0A6275696C6420636865617065737420320D0A706F776572206D61780D0A0D0A4F6E204D6F6E2C203131204A616E20323032372061742030393A30302C20506F7765722047726964204A75646765203C6A756467654070726163746963652E696E76616C69643E2077726F3D0D0A74653A0D0A3E20546573740D0A3E203D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720506C616E743D43323D413061756374696F6E733D43323D41303D43323D4237205374657020310D0A3E0D0A3E2057656C636F6D6520746F3D43323D4130506F776572204772696420284765726D616E79292E3D43323D41304920616D207468650D0A3E206A756467652C20612070726F6772616D2E20526F756E64207468650D0A3E207461626C653D43323D413073697420416E6E2C3D43323D4130426F623D43323D4130616E64204361742E0D0A3E0D0A3E2053656E6420796F75723D43323D41306F72646572733D43323D4130666F72207468653D43323D413061756374696F6E732E0D0A3E0D0A3E20446561646C696E653A20576564203133204A616E2061742030393A3030205554432E3D43323D413054696D650D0A3E206C6566743A203220646179732E0D0A3E0D0A3E20496E20726F756E642031206576657279626F6479206D7573743D43323D413074616B6520610D0A3E20706C616E742E3D43323D4130596F750D0A3E206861766520353020456C656B74726F2E3D43323D4130506C616E747320332C20342C20353D43323D4130616E6420360D0A3E206172653D43323D4130666F722073616C652E0D0A3E0D0A3E205265706C792077697468206F6E653D43323D41306F72646572206F6E2065616368206C696E652C206C696B650D0A3E2074686573652C20776974686F757420746865203D45323D38303D3943652E672E3D45323D38303D39443A0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E2036206D617820390D0A3E2020202020476F3D43323D4130666F7220706C616E74203620283120676172626167653D43323D41303D45323D38363D393220310D0A3E202020202063697479293A3D43323D4130493D43323D413072616973653D43323D4130666F723D43323D4130796F75206279206F6E65732C2075700D0A3E2020202020746F3D43323D4130392E0D0A3E0D0A3E202020652E672E3D43323D413072656675656C0D0A3E202020652E672E3D43323D41306275696C6420636865617065737420310D0A3E202020652E672E3D43323D4130706F776572206D61780D0A3E2020202020546F207361766520613D43323D4130776169742C3D43323D4130796F752063616E3D43323D41306164643D43323D41306F72646572730D0A3E20202020206C696B652074686573653D43323D4130666F72207468652072657374206F662074686520726F756E642E0D0A3E0D0A3E2049663D43323D4130796F75206D6973732074686520646561646C696E652C2061206361726574616B65720D0A3E20706C617973207468652072657374206F662074686520726F756E643D43323D4130666F723D43323D4130796F753A2069740D0A3E206675656C733D43323D4130616E643D43323D413072756E7320796F75723D43323D4130706C616E74732C3D43323D413062757420646F6573206E6F740D0A3E20657870616E642E20496E20726F756E6420312C3D43323D4130796F753D43323D41307468656E20676F3D43323D4130666F72207468650D0A3E20636865617065737420706C616E742E0D0A3E0D0A3E20486F77207468697320776F726B730D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E202A205265706C7920746F3D43323D41306D79206C6174657374206D65737361676520776974680D0A3E202020796F75723D43323D41306F72646572732C2065616368206F6E2061206C696E65206F6620697473206F776E2E0D0A3E2020205772697465207468656D20617320696E20746865206578616D706C65732C20776974686F75740D0A3E202020746865203D45323D38303D3943652E672E3D45323D38303D39442E0D0A3E202A204576657279626F647920777269746573206174206F6E63652C20696E207365637265742E3D43323D4130490D0A3E2020206361727279207468653D43323D41306F7264657273206F757420696E207468650D0A3E20202072756C65626F6F6B27733D43323D41306F726465722C3D43323D4130616E642061736B3D43323D4130796F75206F6E6C79207768656E0D0A3E202020796F75727320646F206E6F7420636F7665722061206465636973696F6E2E0D0A3E202A20596F753D43323D4130676574206120726563656970743D43323D4130666F72206576657279206D6573736167652E0D0A3E202020556E74696C20796F75723D43323D41306F72646572732061726520706C617965642C2061206E65770D0A3E2020206D657373616765207265706C61636573207468656D3D43323D4130666F7220656163682070686173650D0A3E20202074686174206974206D656E74696F6E732E0D0A3E0D0A3E202020652E672E3D43323D41307365743D43323D41306C616E67756167652064650D0A3E202020652E672E3D43323D41307365743D43323D41306C616E6775616765206E6C0D0A3E202020652E672E3D43323D41307365743D43323D41306C616E67756167652073760D0A3E20202020204765743D43323D41306D79206D61696C0D0A3E2020202020696E20446575747363682C204E656465726C616E64733D43323D41306F72205376656E736B612E0D0A3E0D0A3E205468653D43323D413067616D6520696E2062726965660D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E2054686520676F616C20697320746F20737570706C7920746865206D6F73743D43323D413063697469657320776974680D0A3E20656C656374726963697479207768656E207468653D43323D413067616D6520656E64732E20497420656E647320696E0D0A3E2074686520726F756E6420696E2077686963680D0A3E20736F6D65626F64793D43323D4130636F6E6E656374732031373D43323D41306369746965732E204D6F6E657920627265616B730D0A3E2061207469652E0D0A3E0D0A3E202A204561636820726F756E64207374617274732077697468207468653D43323D413061756374696F6E732C0D0A3E20202077686572653D43323D4130796F75206D61792077696E206F6E6520706C616E742E20497473206E756D6265720D0A3E202020697320697473206C6F776573742070726963652E0D0A3E202A204E6578743D43323D4130796F753D43323D41306765743D43323D41306675656C2C20746865206C61737420706C617965720D0A3E20202066697273742E20497420676574732064656172657220617320697420697320626F756768742E20410D0A3E202020706C616E742073746F72657320656E6F7567683D43323D4130666F722074776F3D43323D413072756E732E0D0A3E202A204E6578743D43323D4130796F753D43323D4130636F6E6E6563743D43323D41306369746965732C20746865206C61737420706C617965720D0A3E20202066697273742E204561636820636F7374732069747320736C6F742C2031302061740D0A3E20202066697273742C3D43323D4130616E642074686520726F7574652066726F6D20796F7572206E6574776F726B2E0D0A3E202A204C6173742C20796F75723D43323D4130706C616E74733D43323D41306275726E3D43323D41306675656C2C3D43323D4130616E643D43323D4130796F75206172650D0A3E202020706169643D43323D4130666F72206561636820636974792074686174207468657920737570706C792E0D0A3E20202057686F657665723D43323D413068617320746865206D6F73743D43323D413063697469657320676F65732066697273740D0A3E202020696E20746865206E65787420726F756E642E0D0A3E0D0A3E20596F75206D6179206F776E20333D43323D4130706C616E747320617420613D43323D413074696D652E0D0A3E0D0A3E2041206369747920686F6C6473206F6E6520706C6179657220696E20737465703D43323D4130312E205374657020320D0A3E206F70656E732061207365636F6E6420736C6F742C2061742031352C206F6E63650D0A3E20736F6D65626F64793D43323D413068617320373D43323D41306369746965732E20537465702033206F70656E7320610D0A3E2074686972642C2061742032302C207768656E20697473206361726420697320647261776E2E0D0A3E0D0A3E2054686520706F736974696F6E0D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20506C61796572732C20696E207475726E3D43323D41306F726465720D0A3E202A20416E6E3D43323D413028796F75293A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C0D0A3E2020204F75747075743D43323D4130302F300D0A3E202A20426F623A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C204F75747075743D43323D4130302F300D0A3E202A204361743A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C204F75747075743D43323D4130302F300D0A3E0D0A3E2053746570203220626567696E7320617420373D43323D41306369746965732E205468653D43323D413067616D6520656E64730D0A3E2061742031373D43323D41306369746965732E0D0A3E0D0A3E20506C616E74733D43323D4130666F722073616C650D0A3E202A20506C616E7420333A2032206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420343A203220636F616C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420353A203220636F616C2F6F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420363A203120676172626167653D43323D41303D45323D38363D3932203120636974790D0A3E0D0A3E204675747572653D43323D4130706C616E74730D0A3E202A20506C616E7420373A2033206F696C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420383A203320636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420393A2031206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E742031303A203220636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E0D0A3E205468652070696C653D43323D41306861732032372063617264732E0D0A3E0D0A3E204675656C3D43323D4130666F722073616C650D0A3E202A20436F616C3A20312C20312C20312C20322C20322C20323D43323D41303D45323D38303D41362028323420696E20616C6C290D0A3E202A204F696C3A20332C20332C20332C20342C20342C20343D43323D41303D45323D38303D41362028313820696E20616C6C290D0A3E202A20476172626167653A20372C20372C20372C20382C20382C20380D0A3E202A205572616E69756D3A2031342C2031360D0A3E0D0A3E20507269636573206172653D43323D4130666F72206F6E6520756E69742E204561636820726F756E64206164647320340D0A3E20636F616C2C2032206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E0D0A3E20596F75722063686561706573743D43323D41306369746965730D0A3E20596F7572206669727374206369747920636F737473206F6E6C792069747320736C6F743A0D0A3E0D0A3E202A2041616368656E2C2041756773627572672C20446F72746D756E643A2031300D0A3E202A2044756973627572672C20443D43333D42437373656C646F72662C20457373656E3A2031300D0A3E202A204672616E6B6675727420616D204D61696E2C2046726569627572672C204B617373656C3A2031300D0A3E202A204B3D43333D42366C6E2C204B6F6E7374616E7A2C204D616E6E6865696D2C204D3D43333D42436E6368656E3A2031300D0A3E202A204D3D43333D42436E737465722C204F736E6162723D43333D4243636B2C3D43323D41305061737361753A2031300D0A3E202A20526567656E73627572672C205361617262723D43333D4243636B656E2C205374757474676172743A2031300D0A3E202A2054726965722C2057696573626164656E3A2031300D0A3E0D0A3E204F70656E207468653D43323D41306D61703A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F67616D652F69696D6B75776D6A3366633468757A7A3472617A706335742F312F300D0A3E0D0A3E20596F757220707269766174653D43323D4130706167653A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F706C617965722F646270646D6762733268333768656E71376D343571326D370D0A3E0D0A3E202020652E672E3D43323D413068656C700D0A3E20202020204765742061206C697374206F6620616C6C207468653D43323D41306F72646572732E0D0A3E0D0A3E20416C6C207468653D43323D41306F72646572732C206F6E20746865207765623A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F68656C700D0A3E0D0A3E20416C6C2073687566666C657320666F6C6C6F772066726F6D2061207365637265740D0A3E20736565642E3D43323D4130596F753D43323D4130676574206974206174207468653D43323D4130656E642C3D43323D4130616E642063616E0D0A3E20636F6D706172652069742077697468207468697320686173683A0D0A3E20323466643234633261656565356666363639643366303336333663663534396132666631313837393365373833623334633761363966633835363963363965360D0A3E0D0A3E2054686973206A7564676520697320616E20756E6F6666696369616C3D43323D41306169643D43323D4130666F722070656F706C650D0A3E2077686F206F776E207468653D43323D413067616D652E2049743D43323D41306861733D43323D41306E6F20636F6E6E656374696F6E0D0A3E20776974682074686520617574686F723D43323D41306F7220746865207075626C6973686572732E0D0A','2027-04-11 09:00:00.003800','obey','obeyed','',1,1,1,'{"line": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1A", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}}','{"ignored": [], "unclear": [], "receipt": {"seat": "A", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1A", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "4", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 4 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"coal": 2}, "cost": 2, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "4", "price": 7, "scrap": null, "fuel": {"coal": 2}, "fuel_cost": 2, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["4"], "powered": 1, "income": 22, "cash": 43}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}');
INSERT INTO "message" VALUES(2,'mail','8d1dcfad9a6edec3d4932d3b33171a5a70d1dd7d','bob@example.org','2027-01-11 09:00:00.006700','2027-01-11 09:00:00.007000','game:1','done','{"identity": "36118f914590523b0a103d9eb8dc6a993147808195640aeca74fab6bba546ddf", "sender_name": "Bob", "kind": "orders", "text": ["auction 5 max 7", "else pass", "refuel", "build cheapest 2", "power max"], "unclear": [], "reply_keys": ["o47n4xmtgnkpc4jw5lcpvq4o"], "seat_key": "4qiptwufxd5p", "addressed": true, "authenticated": false, "thread": null, "public": false, "edit_of": null, "bounced": [], "unreadable": null, "subject": "Re: [4qiptwufxd5p] Test", "reference": "<e9ed92d0-a89e-4508-ba2a-a2aeea0f88e2@example.org>"}',X'496E2D5265706C792D546F3A203C6F34376E34786D74676E6B7063346A77356C63707671346F4070726163746963652E696E76616C69643E0D0A5265666572656E6365733A203C7468726561642E38633032656636666366626463376436646264624070726163746963652E696E76616C69643E0D0A203C6F34376E34786D74676E6B7063346A77356C63707671346F4070726163746963652E696E76616C69643E0D0A46726F6D3A2022426F6222203C626F62406578616D706C652E6F72673E0D0A546F3A206A756467652B6F34376E34786D74676E6B7063346A77356C63707671346F4070726163746963652E696E76616C69640D0A5375626A6563743A2052653A205B3471697074777566786435705D20546573740D0A446174653A204672692C2032352044656320323032362031303A33393A3332202B303030300D0A4D6573736167652D49443A203C65396564393264302D613839652D343530382D626132612D613261656561306638386532406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A61756374696F6E2035206D617820370D0A656C736520706173730D0A72656675656C0D0A6275696C6420636865617065737420320D0A706F776572206D61780D0A0D0A4F6E204D6F6E2C203131204A616E20323032372061742030393A30302C20506F7765722047726964204A75646765203C6A756467654070726163746963652E696E76616C69643E2077726F3D0D0A74653A0D0A3E20546573740D0A3E203D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720506C616E743D43323D413061756374696F6E733D43323D41303D43323D4237205374657020310D0A3E0D0A3E2057656C636F6D6520746F3D43323D4130506F776572204772696420284765726D616E79292E3D43323D41304920616D207468650D0A3E206A756467652C20612070726F6772616D2E20526F756E64207468650D0A3E207461626C653D43323D413073697420416E6E2C3D43323D4130426F623D43323D4130616E64204361742E0D0A3E0D0A3E2053656E6420796F75723D43323D41306F72646572733D43323D4130666F72207468653D43323D413061756374696F6E732E0D0A3E0D0A3E20446561646C696E653A20576564203133204A616E2061742030393A3030205554432E3D43323D413054696D650D0A3E206C6566743A203220646179732E0D0A3E0D0A3E20496E20726F756E642031206576657279626F6479206D7573743D43323D413074616B6520610D0A3E20706C616E742E3D43323D4130596F750D0A3E206861766520353020456C656B74726F2E3D43323D4130506C616E747320332C20342C20353D43323D4130616E6420360D0A3E206172653D43323D4130666F722073616C652E0D0A3E0D0A3E205265706C792077697468206F6E653D43323D41306F72646572206F6E2065616368206C696E652C206C696B650D0A3E2074686573652C20776974686F757420746865203D45323D38303D3943652E672E3D45323D38303D39443A0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E2036206D617820390D0A3E2020202020476F3D43323D4130666F7220706C616E74203620283120676172626167653D43323D41303D45323D38363D393220310D0A3E202020202063697479293A3D43323D4130493D43323D413072616973653D43323D4130666F723D43323D4130796F75206279206F6E65732C2075700D0A3E2020202020746F3D43323D4130392E0D0A3E0D0A3E202020652E672E3D43323D413072656675656C0D0A3E202020652E672E3D43323D41306275696C6420636865617065737420310D0A3E202020652E672E3D43323D4130706F776572206D61780D0A3E2020202020546F207361766520613D43323D4130776169742C3D43323D4130796F752063616E3D43323D41306164643D43323D41306F72646572730D0A3E20202020206C696B652074686573653D43323D4130666F72207468652072657374206F662074686520726F756E642E0D0A3E0D0A3E2049663D43323D4130796F75206D6973732074686520646561646C696E652C2061206361726574616B65720D0A3E20706C617973207468652072657374206F662074686520726F756E643D43323D4130666F723D43323D4130796F753A2069740D0A3E206675656C733D43323D4130616E643D43323D413072756E7320796F75723D43323D4130706C616E74732C3D43323D413062757420646F6573206E6F740D0A3E20657870616E642E20496E20726F756E6420312C3D43323D4130796F753D43323D41307468656E20676F3D43323D4130666F72207468650D0A3E20636865617065737420706C616E742E0D0A3E0D0A3E20486F77207468697320776F726B730D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E202A205265706C7920746F3D43323D41306D79206C6174657374206D65737361676520776974680D0A3E202020796F75723D43323D41306F72646572732C2065616368206F6E2061206C696E65206F6620697473206F776E2E0D0A3E2020205772697465207468656D20617320696E20746865206578616D706C65732C20776974686F75740D0A3E202020746865203D45323D38303D3943652E672E3D45323D38303D39442E0D0A3E202A204576657279626F647920777269746573206174206F6E63652C20696E207365637265742E3D43323D4130490D0A3E2020206361727279207468653D43323D41306F7264657273206F757420696E207468650D0A3E20202072756C65626F6F6B27733D43323D41306F726465722C3D43323D4130616E642061736B3D43323D4130796F75206F6E6C79207768656E0D0A3E202020796F75727320646F206E6F7420636F7665722061206465636973696F6E2E0D0A3E202A20596F753D43323D4130676574206120726563656970743D43323D4130666F72206576657279206D6573736167652E0D0A3E202020556E74696C20796F75723D43323D41306F72646572732061726520706C617965642C2061206E65770D0A3E2020206D657373616765207265706C61636573207468656D3D43323D4130666F7220656163682070686173650D0A3E20202074686174206974206D656E74696F6E732E0D0A3E0D0A3E202020652E672E3D43323D41307365743D43323D41306C616E67756167652064650D0A3E202020652E672E3D43323D41307365743D43323D41306C616E6775616765206E6C0D0A3E202020652E672E3D43323D41307365743D43323D41306C616E67756167652073760D0A3E20202020204765743D43323D41306D79206D61696C0D0A3E2020202020696E20446575747363682C204E656465726C616E64733D43323D41306F72205376656E736B612E0D0A3E0D0A3E205468653D43323D413067616D6520696E2062726965660D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E2054686520676F616C20697320746F20737570706C7920746865206D6F73743D43323D413063697469657320776974680D0A3E20656C656374726963697479207768656E207468653D43323D413067616D6520656E64732E20497420656E647320696E0D0A3E2074686520726F756E6420696E2077686963680D0A3E20736F6D65626F64793D43323D4130636F6E6E656374732031373D43323D41306369746965732E204D6F6E657920627265616B730D0A3E2061207469652E0D0A3E0D0A3E202A204561636820726F756E64207374617274732077697468207468653D43323D413061756374696F6E732C0D0A3E20202077686572653D43323D4130796F75206D61792077696E206F6E6520706C616E742E20497473206E756D6265720D0A3E202020697320697473206C6F776573742070726963652E0D0A3E202A204E6578743D43323D4130796F753D43323D41306765743D43323D41306675656C2C20746865206C61737420706C617965720D0A3E20202066697273742E20497420676574732064656172657220617320697420697320626F756768742E20410D0A3E202020706C616E742073746F72657320656E6F7567683D43323D4130666F722074776F3D43323D413072756E732E0D0A3E202A204E6578743D43323D4130796F753D43323D4130636F6E6E6563743D43323D41306369746965732C20746865206C61737420706C617965720D0A3E20202066697273742E204561636820636F7374732069747320736C6F742C2031302061740D0A3E20202066697273742C3D43323D4130616E642074686520726F7574652066726F6D20796F7572206E6574776F726B2E0D0A3E202A204C6173742C20796F75723D43323D4130706C616E74733D43323D41306275726E3D43323D41306675656C2C3D43323D4130616E643D43323D4130796F75206172650D0A3E202020706169643D43323D4130666F72206561636820636974792074686174207468657920737570706C792E0D0A3E20202057686F657665723D43323D413068617320746865206D6F73743D43323D413063697469657320676F65732066697273740D0A3E202020696E20746865206E65787420726F756E642E0D0A3E0D0A3E20596F75206D6179206F776E20333D43323D4130706C616E747320617420613D43323D413074696D652E0D0A3E0D0A3E2041206369747920686F6C6473206F6E6520706C6179657220696E20737465703D43323D4130312E205374657020320D0A3E206F70656E732061207365636F6E6420736C6F742C2061742031352C206F6E63650D0A3E20736F6D65626F64793D43323D413068617320373D43323D41306369746965732E20537465702033206F70656E7320610D0A3E2074686972642C2061742032302C207768656E20697473206361726420697320647261776E2E0D0A3E0D0A3E2054686520706F736974696F6E0D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20506C61796572732C20696E207475726E3D43323D41306F726465720D0A3E202A20416E6E3A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C204F75747075743D43323D4130302F300D0A3E202A20426F623D43323D413028796F75293A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C0D0A3E2020204F75747075743D43323D4130302F300D0A3E202A204361743A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C204F75747075743D43323D4130302F300D0A3E0D0A3E2053746570203220626567696E7320617420373D43323D41306369746965732E205468653D43323D413067616D6520656E64730D0A3E2061742031373D43323D41306369746965732E0D0A3E0D0A3E20506C616E74733D43323D4130666F722073616C650D0A3E202A20506C616E7420333A2032206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420343A203220636F616C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420353A203220636F616C2F6F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420363A203120676172626167653D43323D41303D45323D38363D3932203120636974790D0A3E0D0A3E204675747572653D43323D4130706C616E74730D0A3E202A20506C616E7420373A2033206F696C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420383A203320636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420393A2031206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E742031303A203220636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E0D0A3E205468652070696C653D43323D41306861732032372063617264732E0D0A3E0D0A3E204675656C3D43323D4130666F722073616C650D0A3E202A20436F616C3A20312C20312C20312C20322C20322C20323D43323D41303D45323D38303D41362028323420696E20616C6C290D0A3E202A204F696C3A20332C20332C20332C20342C20342C20343D43323D41303D45323D38303D41362028313820696E20616C6C290D0A3E202A20476172626167653A20372C20372C20372C20382C20382C20380D0A3E202A205572616E69756D3A2031342C2031360D0A3E0D0A3E20507269636573206172653D43323D4130666F72206F6E6520756E69742E204561636820726F756E64206164647320340D0A3E20636F616C2C2032206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E0D0A3E20596F75722063686561706573743D43323D41306369746965730D0A3E20596F7572206669727374206369747920636F737473206F6E6C792069747320736C6F743A0D0A3E0D0A3E202A2041616368656E2C2041756773627572672C20446F72746D756E643A2031300D0A3E202A2044756973627572672C20443D43333D42437373656C646F72662C20457373656E3A2031300D0A3E202A204672616E6B6675727420616D204D61696E2C2046726569627572672C204B617373656C3A2031300D0A3E202A204B3D43333D42366C6E2C204B6F6E7374616E7A2C204D616E6E6865696D2C204D3D43333D42436E6368656E3A2031300D0A3E202A204D3D43333D42436E737465722C204F736E6162723D43333D4243636B2C3D43323D41305061737361753A2031300D0A3E202A20526567656E73627572672C205361617262723D43333D4243636B656E2C205374757474676172743A2031300D0A3E202A2054726965722C2057696573626164656E3A2031300D0A3E0D0A3E204F70656E207468653D43323D41306D61703A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F67616D652F69696D6B75776D6A3366633468757A7A3472617A706335742F312F300D0A3E0D0A3E20596F757220707269766174653D43323D4130706167653A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F706C617965722F79333768723466797969746C336D356B633374636579336E0D0A3E0D0A3E202020652E672E3D43323D413068656C700D0A3E20202020204765742061206C697374206F6620616C6C207468653D43323D41306F72646572732E0D0A3E0D0A3E20416C6C207468653D43323D41306F72646572732C206F6E20746865207765623A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F68656C700D0A3E0D0A3E20416C6C2073687566666C657320666F6C6C6F772066726F6D2061207365637265740D0A3E20736565642E3D43323D4130596F753D43323D4130676574206974206174207468653D43323D4130656E642C3D43323D4130616E642063616E0D0A3E20636F6D706172652069742077697468207468697320686173683A0D0A3E20323466643234633261656565356666363639643366303336333663663534396132666631313837393365373833623334633761363966633835363963363965360D0A3E0D0A3E2054686973206A7564676520697320616E20756E6F6666696369616C3D43323D41306169643D43323D4130666F722070656F706C650D0A3E2077686F206F776E207468653D43323D413067616D652E2049743D43323D41306861733D43323D41306E6F20636F6E6E656374696F6E0D0A3E20776974682074686520617574686F723D43323D41306F7220746865207075626C6973686572732E0D0A','2027-04-11 09:00:00.007000','obey','obeyed','',1,2,2,'{"line": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1B", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}}','{"ignored": [], "unclear": [], "receipt": {"seat": "B", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1B", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "5", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 5 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"coal": 2}, "cost": 2, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "5", "price": 7, "scrap": null, "fuel": {"coal": 2}, "fuel_cost": 2, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["5"], "powered": 1, "income": 22, "cash": 43}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}');
INSERT INTO "message" VALUES(3,'mail','4673dbf962d05ac18b2fa425d18f62033568e7c2','cat@example.org','2027-01-11 09:00:00.009900','2027-01-11 09:00:00.010200','game:1','done','{"identity": "9b20840f4b0944cb114237b8bae9163ba63d938176cb1d4370c461b87cf60c04", "sender_name": "Cat", "kind": "orders", "text": ["auction 6 max 7", "else pass", "refuel", "build cheapest 2", "power max"], "unclear": [], "reply_keys": ["cgzmofnz7rrqgfnzaj66dwjy"], "seat_key": "6rbwcyxscf34", "addressed": true, "authenticated": false, "thread": null, "public": false, "edit_of": null, "bounced": [], "unreadable": null, "subject": "Re: [6rbwcyxscf34] Test", "reference": "<fc8b88f6-930c-4816-a13a-04a1c4478a79@example.org>"}',X'496E2D5265706C792D546F3A203C63677A6D6F666E7A3772727167666E7A616A363664776A794070726163746963652E696E76616C69643E0D0A5265666572656E6365733A203C7468726561642E62643161306365636539363363653530343034354070726163746963652E696E76616C69643E0D0A203C63677A6D6F666E7A3772727167666E7A616A363664776A794070726163746963652E696E76616C69643E0D0A46726F6D3A202243617422203C636174406578616D706C652E6F72673E0D0A546F3A206A756467652B63677A6D6F666E7A3772727167666E7A616A363664776A794070726163746963652E696E76616C69640D0A5375626A6563743A2052653A205B3672627763797873636633345D20546573740D0A446174653A204672692C2032352044656320323032362031303A33393A3332202B303030300D0A4D6573736167652D49443A203C66633862383866362D393330632D343831362D613133612D303461316334343738613739406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A61756374696F6E2036206D617820370D0A656C736520706173730D0A72656675656C0D0A6275696C6420636865617065737420320D0A706F776572206D61780D0A0D0A4F6E204D6F6E2C203131204A616E20323032372061742030393A30302C20506F7765722047726964204A75646765203C6A756467654070726163746963652E696E76616C69643E2077726F3D0D0A74653A0D0A3E20546573740D0A3E203D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720506C616E743D43323D413061756374696F6E733D43323D41303D43323D4237205374657020310D0A3E0D0A3E2057656C636F6D6520746F3D43323D4130506F776572204772696420284765726D616E79292E3D43323D41304920616D207468650D0A3E206A756467652C20612070726F6772616D2E20526F756E64207468650D0A3E207461626C653D43323D413073697420416E6E2C3D43323D4130426F623D43323D4130616E64204361742E0D0A3E0D0A3E2053656E6420796F75723D43323D41306F72646572733D43323D4130666F72207468653D43323D413061756374696F6E732E0D0A3E0D0A3E20446561646C696E653A20576564203133204A616E2061742030393A3030205554432E3D43323D413054696D650D0A3E206C6566743A203220646179732E0D0A3E0D0A3E20496E20726F756E642031206576657279626F6479206D7573743D43323D413074616B6520610D0A3E20706C616E742E3D43323D4130596F750D0A3E206861766520353020456C656B74726F2E3D43323D4130506C616E747320332C20342C20353D43323D4130616E6420360D0A3E206172653D43323D4130666F722073616C652E0D0A3E0D0A3E205265706C792077697468206F6E653D43323D41306F72646572206F6E2065616368206C696E652C206C696B650D0A3E2074686573652C20776974686F757420746865203D45323D38303D3943652E672E3D45323D38303D39443A0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E2036206D617820390D0A3E2020202020476F3D43323D4130666F7220706C616E74203620283120676172626167653D43323D41303D45323D38363D393220310D0A3E202020202063697479293A3D43323D4130493D43323D413072616973653D43323D4130666F723D43323D4130796F75206279206F6E65732C2075700D0A3E2020202020746F3D43323D4130392E0D0A3E0D0A3E202020652E672E3D43323D413072656675656C0D0A3E202020652E672E3D43323D41306275696C6420636865617065737420310D0A3E202020652E672E3D43323D4130706F776572206D61780D0A3E2020202020546F207361766520613D43323D4130776169742C3D43323D4130796F752063616E3D43323D41306164643D43323D41306F72646572730D0A3E20202020206C696B652074686573653D43323D4130666F72207468652072657374206F662074686520726F756E642E0D0A3E0D0A3E2049663D43323D4130796F75206D6973732074686520646561646C696E652C2061206361726574616B65720D0A3E20706C617973207468652072657374206F662074686520726F756E643D43323D4130666F723D43323D4130796F753A2069740D0A3E206675656C733D43323D4130616E643D43323D413072756E7320796F75723D43323D4130706C616E74732C3D43323D413062757420646F6573206E6F740D0A3E20657870616E642E20496E20726F756E6420312C3D43323D4130796F753D43323D41307468656E20676F3D43323D4130666F72207468650D0A3E20636865617065737420706C616E742E0D0A3E0D0A3E20486F77207468697320776F726B730D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E202A205265706C7920746F3D43323D41306D79206C6174657374206D65737361676520776974680D0A3E202020796F75723D43323D41306F72646572732C2065616368206F6E2061206C696E65206F6620697473206F776E2E0D0A3E2020205772697465207468656D20617320696E20746865206578616D706C65732C20776974686F75740D0A3E202020746865203D45323D38303D3943652E672E3D45323D38303D39442E0D0A3E202A204576657279626F647920777269746573206174206F6E63652C20696E207365637265742E3D43323D4130490D0A3E2020206361727279207468653D43323D41306F7264657273206F757420696E207468650D0A3E20202072756C65626F6F6B27733D43323D41306F726465722C3D43323D4130616E642061736B3D43323D4130796F75206F6E6C79207768656E0D0A3E202020796F75727320646F206E6F7420636F7665722061206465636973696F6E2E0D0A3E202A20596F753D43323D4130676574206120726563656970743D43323D4130666F72206576657279206D6573736167652E0D0A3E202020556E74696C20796F75723D43323D41306F72646572732061726520706C617965642C2061206E65770D0A3E2020206D657373616765207265706C61636573207468656D3D43323D4130666F7220656163682070686173650D0A3E20202074686174206974206D656E74696F6E732E0D0A3E0D0A3E202020652E672E3D43323D41307365743D43323D41306C616E67756167652064650D0A3E202020652E672E3D43323D41307365743D43323D41306C616E6775616765206E6C0D0A3E202020652E672E3D43323D41307365743D43323D41306C616E67756167652073760D0A3E20202020204765743D43323D41306D79206D61696C0D0A3E2020202020696E20446575747363682C204E656465726C616E64733D43323D41306F72205376656E736B612E0D0A3E0D0A3E205468653D43323D413067616D6520696E2062726965660D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E2054686520676F616C20697320746F20737570706C7920746865206D6F73743D43323D413063697469657320776974680D0A3E20656C656374726963697479207768656E207468653D43323D413067616D6520656E64732E20497420656E647320696E0D0A3E2074686520726F756E6420696E2077686963680D0A3E20736F6D65626F64793D43323D4130636F6E6E656374732031373D43323D41306369746965732E204D6F6E657920627265616B730D0A3E2061207469652E0D0A3E0D0A3E202A204561636820726F756E64207374617274732077697468207468653D43323D413061756374696F6E732C0D0A3E20202077686572653D43323D4130796F75206D61792077696E206F6E6520706C616E742E20497473206E756D6265720D0A3E202020697320697473206C6F776573742070726963652E0D0A3E202A204E6578743D43323D4130796F753D43323D41306765743D43323D41306675656C2C20746865206C61737420706C617965720D0A3E20202066697273742E20497420676574732064656172657220617320697420697320626F756768742E20410D0A3E202020706C616E742073746F72657320656E6F7567683D43323D4130666F722074776F3D43323D413072756E732E0D0A3E202A204E6578743D43323D4130796F753D43323D4130636F6E6E6563743D43323D41306369746965732C20746865206C61737420706C617965720D0A3E20202066697273742E204561636820636F7374732069747320736C6F742C2031302061740D0A3E20202066697273742C3D43323D4130616E642074686520726F7574652066726F6D20796F7572206E6574776F726B2E0D0A3E202A204C6173742C20796F75723D43323D4130706C616E74733D43323D41306275726E3D43323D41306675656C2C3D43323D4130616E643D43323D4130796F75206172650D0A3E202020706169643D43323D4130666F72206561636820636974792074686174207468657920737570706C792E0D0A3E20202057686F657665723D43323D413068617320746865206D6F73743D43323D413063697469657320676F65732066697273740D0A3E202020696E20746865206E65787420726F756E642E0D0A3E0D0A3E20596F75206D6179206F776E20333D43323D4130706C616E747320617420613D43323D413074696D652E0D0A3E0D0A3E2041206369747920686F6C6473206F6E6520706C6179657220696E20737465703D43323D4130312E205374657020320D0A3E206F70656E732061207365636F6E6420736C6F742C2061742031352C206F6E63650D0A3E20736F6D65626F64793D43323D413068617320373D43323D41306369746965732E20537465702033206F70656E7320610D0A3E2074686972642C2061742032302C207768656E20697473206361726420697320647261776E2E0D0A3E0D0A3E2054686520706F736974696F6E0D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20506C61796572732C20696E207475726E3D43323D41306F726465720D0A3E202A20416E6E3A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C204F75747075743D43323D4130302F300D0A3E202A20426F623A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C204F75747075743D43323D4130302F300D0A3E202A204361743D43323D413028796F75293A20456C656B74726F3D43323D413035302C3D43323D41304369746965733D43323D4130302C0D0A3E2020204F75747075743D43323D4130302F300D0A3E0D0A3E2053746570203220626567696E7320617420373D43323D41306369746965732E205468653D43323D413067616D6520656E64730D0A3E2061742031373D43323D41306369746965732E0D0A3E0D0A3E20506C616E74733D43323D4130666F722073616C650D0A3E202A20506C616E7420333A2032206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420343A203220636F616C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420353A203220636F616C2F6F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420363A203120676172626167653D43323D41303D45323D38363D3932203120636974790D0A3E0D0A3E204675747572653D43323D4130706C616E74730D0A3E202A20506C616E7420373A2033206F696C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420383A203320636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420393A2031206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E742031303A203220636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E0D0A3E205468652070696C653D43323D41306861732032372063617264732E0D0A3E0D0A3E204675656C3D43323D4130666F722073616C650D0A3E202A20436F616C3A20312C20312C20312C20322C20322C20323D43323D41303D45323D38303D41362028323420696E20616C6C290D0A3E202A204F696C3A20332C20332C20332C20342C20342C20343D43323D41303D45323D38303D41362028313820696E20616C6C290D0A3E202A20476172626167653A20372C20372C20372C20382C20382C20380D0A3E202A205572616E69756D3A2031342C2031360D0A3E0D0A3E20507269636573206172653D43323D4130666F72206F6E6520756E69742E204561636820726F756E64206164647320340D0A3E20636F616C2C2032206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E0D0A3E20596F75722063686561706573743D43323D41306369746965730D0A3E20596F7572206669727374206369747920636F737473206F6E6C792069747320736C6F743A0D0A3E0D0A3E202A2041616368656E2C2041756773627572672C20446F72746D756E643A2031300D0A3E202A2044756973627572672C20443D43333D42437373656C646F72662C20457373656E3A2031300D0A3E202A204672616E6B6675727420616D204D61696E2C2046726569627572672C204B617373656C3A2031300D0A3E202A204B3D43333D42366C6E2C204B6F6E7374616E7A2C204D616E6E6865696D2C204D3D43333D42436E6368656E3A2031300D0A3E202A204D3D43333D42436E737465722C204F736E6162723D43333D4243636B2C3D43323D41305061737361753A2031300D0A3E202A20526567656E73627572672C205361617262723D43333D4243636B656E2C205374757474676172743A2031300D0A3E202A2054726965722C2057696573626164656E3A2031300D0A3E0D0A3E204F70656E207468653D43323D41306D61703A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F67616D652F69696D6B75776D6A3366633468757A7A3472617A706335742F312F300D0A3E0D0A3E20596F757220707269766174653D43323D4130706167653A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F706C617965722F70626B33726B787769646668736A7867766232616F366A6A0D0A3E0D0A3E202020652E672E3D43323D413068656C700D0A3E20202020204765742061206C697374206F6620616C6C207468653D43323D41306F72646572732E0D0A3E0D0A3E20416C6C207468653D43323D41306F72646572732C206F6E20746865207765623A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F68656C700D0A3E0D0A3E20416C6C2073687566666C657320666F6C6C6F772066726F6D2061207365637265740D0A3E20736565642E3D43323D4130596F753D43323D4130676574206974206174207468653D43323D4130656E642C3D43323D4130616E642063616E0D0A3E20636F6D706172652069742077697468207468697320686173683A0D0A3E20323466643234633261656565356666363639643366303336333663663534396132666631313837393365373833623334633761363966633835363963363965360D0A3E0D0A3E2054686973206A7564676520697320616E20756E6F6666696369616C3D43323D41306169643D43323D4130666F722070656F706C650D0A3E2077686F206F776E207468653D43323D413067616D652E2049743D43323D41306861733D43323D41306E6F20636F6E6E656374696F6E0D0A3E20776974682074686520617574686F723D43323D41306F7220746865207075626C6973686572732E0D0A','2027-04-11 09:00:00.010200','obey','obeyed','',1,3,3,'{"line": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}}','{"ignored": [], "unclear": [], "receipt": {"seat": "C", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "6", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 6 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"garbage": 1}, "cost": 7, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "6", "price": 7, "scrap": null, "fuel": {"garbage": 1}, "fuel_cost": 7, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["6"], "powered": 1, "income": 22, "cash": 38}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}');
INSERT INTO "message" VALUES(4,'mail','e38322fd5fdbbd553451dcc394cf2dcc3445b8f3','ann@example.org','2027-01-11 09:00:00.013900','2027-01-11 09:00:00.014200','game:1','done','{"identity": "9fc58704b5aa9e49179960cb729e7cf2d10aaa780cfe1a9228b0f922fe4d4514", "sender_name": "Ann", "kind": "orders", "text": ["auction 8 max 12", "else pass", "if I win 8: buy 3 coal", "build nothing"], "unclear": [], "reply_keys": ["qe3oeuudnwkopx2mzckzponv"], "seat_key": "rjcm7dk4wtu5", "addressed": true, "authenticated": false, "thread": null, "public": false, "edit_of": null, "bounced": [], "unreadable": null, "subject": "Re: [rjcm7dk4wtu5] Test", "reference": "<22da5026-cb71-4631-9f7e-f393457f5af8@example.org>"}',X'496E2D5265706C792D546F3A203C7165336F657575646E776B6F7078326D7A636B7A706F6E764070726163746963652E696E76616C69643E0D0A5265666572656E6365733A203C7468726561642E65313539376665663732383030656466613131664070726163746963652E696E76616C69643E0D0A203C7165336F657575646E776B6F7078326D7A636B7A706F6E764070726163746963652E696E76616C69643E0D0A46726F6D3A2022416E6E22203C616E6E406578616D706C652E6F72673E0D0A546F3A206A756467652B7165336F657575646E776B6F7078326D7A636B7A706F6E764070726163746963652E696E76616C69640D0A5375626A6563743A2052653A205B726A636D37646B34777475355D20546573740D0A446174653A204672692C2032352044656320323032362031303A33393A3332202B303030300D0A4D6573736167652D49443A203C32326461353032362D636237312D343633312D396637652D663339333435376635616638406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A61756374696F6E2038206D61782031320D0A656C736520706173730D0A696620492077696E20383A20627579203320636F616C0D0A6275696C64206E6F7468696E670D0A0D0A4F6E204D6F6E2C203131204A616E20323032372061742030393A30302C20506F7765722047726964204A75646765203C6A756467654070726163746963652E696E76616C69643E2077726F3D0D0A74653A0D0A3E20546573740D0A3E203D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420323D43323D41303D43323D423720506C616E743D43323D413061756374696F6E733D43323D41303D43323D4237205374657020310D0A3E0D0A3E2053656E6420796F75723D43323D41306F72646572733D43323D4130666F72207468653D43323D413061756374696F6E732E0D0A3E0D0A3E20446561646C696E653A20576564203133204A616E2061742030393A3030205554432E3D43323D413054696D650D0A3E206C6566743A203220646179732E0D0A3E0D0A3E20596F75206861766520343620456C656B74726F2E3D43323D4130506C616E747320332C20372C20383D43323D4130616E6420390D0A3E206172653D43323D4130666F722073616C652E0D0A3E0D0A3E205265706C792077697468206F6E653D43323D41306F72646572206F6E2065616368206C696E653A0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E2039206D61782031320D0A3E2020202020476F3D43323D4130666F7220706C616E742039202831206F696C3D43323D41303D45323D38363D393220310D0A3E202020202063697479293A3D43323D4130493D43323D413072616973653D43323D4130666F723D43323D4130796F75206279206F6E65732C2075700D0A3E2020202020746F3D43323D413031322E0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E206E6F7468696E670D0A3E20202020204E6F3D43323D4130706C616E743D43323D41307468697320726F756E642E0D0A3E0D0A3E202020652E672E3D43323D413072656675656C0D0A3E202020652E672E3D43323D41306275696C6420636865617065737420310D0A3E202020652E672E3D43323D4130706F776572206D61780D0A3E2020202020546F207361766520613D43323D4130776169742C3D43323D4130796F752063616E3D43323D41306164643D43323D41306F72646572730D0A3E20202020206C696B652074686573653D43323D4130666F72207468652072657374206F662074686520726F756E642E0D0A3E0D0A3E2049663D43323D4130796F75206D6973732074686520646561646C696E652C2061206361726574616B65720D0A3E20706C617973207468652072657374206F662074686520726F756E643D43323D4130666F723D43323D4130796F753A2069740D0A3E206675656C733D43323D4130616E643D43323D413072756E7320796F75723D43323D4130706C616E74732C3D43323D413062757420646F6573206E6F740D0A3E20657870616E642E0D0A3E0D0A3E20576861742068617070656E65640D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720506C616E743D43323D413061756374696F6E730D0A3E202A20546865207475726E3D43323D41306F7264657220697320416E6E2C3D43323D4130426F622C204361742E0D0A3E202A20416E6E3D43323D413070757420757020706C616E74203420283220636F616C3D43323D41303D45323D38363D393220312063697479290D0A3E20202061743D43323D4130342E3D43323D4130426F623D43323D4130616E642043617420737461796564206F75742E20416E6E20676F740D0A3E202020706C616E7420343D43323D4130666F72203420456C656B74726F2C20697473206C6F776573742070726963652E0D0A3E202020506C616E742031333D43323D4130286E6F3D43323D41306675656C3D43323D41303D45323D38363D393220312063697479293D43323D413077617320647261776E2E0D0A3E202A20426F623D43323D413070757420757020706C616E74203520283220636F616C2F6F696C3D43323D41303D45323D38363D393220312063697479290D0A3E20202061743D43323D4130352E2043617420737461796564206F75742E3D43323D4130426F6220676F740D0A3E202020706C616E7420353D43323D4130666F72203520456C656B74726F2C20697473206C6F776573742070726963652E0D0A3E202020506C616E742031383D43323D4130286E6F3D43323D41306675656C3D43323D41303D45323D38363D393220323D43323D4130636974696573293D43323D413077617320647261773D0D0A6E2E0D0A3E202A204361743D43323D413070757420757020706C616E74203620283120676172626167653D43323D41303D45323D38363D393220312063697479290D0A3E20202061743D43323D4130362E2043617420676F7420706C616E7420363D43323D4130666F72203620456C656B74726F2C206974730D0A3E2020206C6F776573742070726963652E20506C616E742033382028330D0A3E202020676172626167653D43323D41303D45323D38363D393220373D43323D4130636974696573293D43323D413077617320647261776E2E0D0A3E202A2057697468207468652066697273743D43323D4130706C616E74732C20746865207475726E3D43323D41306F726465720D0A3E2020206265636F6D6573204361742C3D43323D4130426F622C20416E6E2E0D0A3E0D0A3E20526F756E6420313D43323D41303D43323D42373D43323D41304675656C0D0A3E202A20416E6E2070616964203220456C656B74726F3D43323D4130666F72203220636F616C2028312B31292E0D0A3E20202054686174206C65617665733D43323D413034342E0D0A3E202A20426F622070616964203320456C656B74726F3D43323D4130666F72203220636F616C2028312B32292E0D0A3E20202054686174206C65617665733D43323D413034322E0D0A3E202A204361742070616964203720456C656B74726F3D43323D4130666F72203120676172626167653D43323D41302837292E0D0A3E20202054686174206C65617665733D43323D413033372E0D0A3E0D0A3E20526F756E6420313D43323D41303D43323D4237204E65773D43323D41306369746965730D0A3E202A20416E6E207061696420323020456C656B74726F3D43323D4130666F722044756973627572670D0A3E20202028736C6F743D43323D41303130293D43323D4130616E6420457373656E2028736C6F742031303D43323D41302B20726F75746520300D0A3E20202066726F6D204475697362757267292C3D43323D4130616E643D43323D413068617320323D43323D41306369746965732E20546861740D0A3E2020206C65617665733D43323D413032342E0D0A3E202A20426F62207061696420323020456C656B74726F3D43323D4130666F72204672616E6B667572740D0A3E202020616D204D61696E2028736C6F743D43323D41303130293D43323D4130616E642057696573626164656E0D0A3E20202028736C6F742031303D43323D41302B20726F75746520302066726F6D204672616E6B667572740D0A3E202020616D204D61696E292C3D43323D4130616E643D43323D413068617320323D43323D41306369746965732E20546861740D0A3E2020206C65617665733D43323D413032322E0D0A3E202A20436174207061696420323220456C656B74726F3D43323D4130666F7220446F72746D756E640D0A3E20202028736C6F743D43323D41303130293D43323D4130616E64204D3D43333D42436E737465722028736C6F742031303D43323D41302B20726F75746520320D0A3E20202066726F6D20446F72746D756E64292C3D43323D4130616E643D43323D413068617320323D43323D41306369746965732E20546861740D0A3E2020206C65617665733D43323D413031352E0D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720496E636F6D650D0A3E202A204361743D43323D413072616E20706C616E7420362028312067617262616765292E20537570706C79696E6720310D0A3E20202063697479206561726E656420323220456C656B74726F2E0D0A3E202A20426F623D43323D413072616E20706C616E74203520283220636F616C292E20537570706C79696E6720310D0A3E20202063697479206561726E656420323220456C656B74726F2E0D0A3E202A20416E6E3D43323D413072616E20706C616E74203420283220636F616C292E20537570706C79696E6720310D0A3E20202063697479206561726E656420323220456C656B74726F2E0D0A3E202A20546865206D61726B65743D43323D413077617320726566696C6C65642077697468203420636F616C2C20320D0A3E2020206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E202A20546865206869676865737420706C616E742C2033382C2077656E7420756E646572207468650D0A3E20202070696C652E20506C616E742031342028320D0A3E202020676172626167653D43323D41303D45323D38363D393220323D43323D4130636974696573293D43323D413077617320647261776E2E0D0A3E0D0A3E20526F756E6420323D43323D41303D43323D423720506C616E743D43323D413061756374696F6E730D0A3E202A20546865207475726E3D43323D41306F72646572206973204361742C3D43323D4130426F622C20416E6E2E0D0A3E0D0A3E2054686520706F736974696F6E0D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20506C61796572732C20696E207475726E3D43323D41306F726465720D0A3E202A204361743A20456C656B74726F3D43323D413033372C3D43323D41304369746965733D43323D4130322C204F75747075743D43323D4130302F310D0A3E2020204F776E7320706C616E74203620283120676172626167653D43323D41303D45323D38363D393220312063697479292E0D0A3E202020486F6C64733D43323D41306E6F3D43323D41306675656C2E0D0A3E202A20426F623A20456C656B74726F3D43323D413034342C3D43323D41304369746965733D43323D4130322C204F75747075743D43323D4130302F310D0A3E2020204F776E7320706C616E74203520283220636F616C2F6F696C3D43323D41303D45323D38363D393220312063697479292E0D0A3E202020486F6C64733D43323D41306E6F3D43323D41306675656C2E0D0A3E202A20416E6E3D43323D413028796F75293A20456C656B74726F3D43323D413034362C3D43323D41304369746965733D43323D4130322C0D0A3E2020204F75747075743D43323D4130302F310D0A3E2020204F776E7320706C616E74203420283220636F616C3D43323D41303D45323D38363D393220312063697479292E0D0A3E202020486F6C64733D43323D41306E6F3D43323D41306675656C2E0D0A3E0D0A3E204F75747075742069732077686174207468653D43323D4130706C616E74732067697665206F6E0D0A3E207468653D43323D41306675656C3D43323D413068656C643D43323D41302F207769746820656E6F7567683D43323D41306675656C2E205374657020320D0A3E20626567696E7320617420373D43323D41306369746965732E205468653D43323D413067616D6520656E64730D0A3E2061742031373D43323D41306369746965732E0D0A3E0D0A3E20506C616E74733D43323D4130666F722073616C650D0A3E202A20506C616E7420333A2032206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420373A2033206F696C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420383A203320636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420393A2031206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E0D0A3E204675747572653D43323D4130706C616E74730D0A3E202A20506C616E742031303A203220636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E742031333A3D43323D41306E6F3D43323D41306675656C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E742031343A203220676172626167653D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E742031383A3D43323D41306E6F3D43323D41306675656C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E0D0A3E205468652070696C653D43323D41306861732032342063617264732E0D0A3E0D0A3E204675656C3D43323D4130666F722073616C650D0A3E202A20436F616C3A20312C20312C20312C20322C20322C20323D43323D41303D45323D38303D41362028323420696E20616C6C290D0A3E202A204F696C3A20322C20322C20332C20332C20332C20343D43323D41303D45323D38303D41362028323020696E20616C6C290D0A3E202A20476172626167653A20372C20372C20372C20382C20382C20380D0A3E202A205572616E69756D3A2031322C2031342C2031360D0A3E0D0A3E20507269636573206172653D43323D4130666F72206F6E6520756E69742E204561636820726F756E64206164647320340D0A3E20636F616C2C2032206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E0D0A3E20596F75722063686561706573743D43323D41306369746965730D0A3E202A20443D43333D42437373656C646F72663A2031322028736C6F742031303D43323D41302B20726F75746520320D0A3E20202066726F6D204475697362757267290D0A3E202A204B3D43333D42366C6E3A2031362028736C6F742031303D43323D41302B20726F75746520360D0A3E20202066726F6D204475697362757267290D0A3E202A2041616368656E3A2032312028736C6F742031303D43323D41302B20726F7574652031310D0A3E20202066726F6D204475697362757267290D0A3E202A204F736E6162723D43333D4243636B3A2032332028736C6F742031303D43323D41302B20726F7574652031330D0A3E20202066726F6D204475697362757267290D0A3E202A204B617373656C3A2033322028736C6F742031303D43323D41302B20726F7574652032320D0A3E20202066726F6D204475697362757267290D0A3E202A2054726965723A2033362028736C6F742031303D43323D41302B20726F7574652032360D0A3E20202066726F6D204475697362757267290D0A3E202A205361617262723D43333D4243636B656E3A2034342028736C6F742031303D43323D41302B20726F7574652033340D0A3E20202066726F6D204475697362757267290D0A3E202A204D616E6E6865696D3A2034352028736C6F742031303D43323D41302B20726F7574652033350D0A3E20202066726F6D204475697362757267290D0A3E0D0A3E20596F752061726520696E2044756973627572673D43323D4130616E6420457373656E2E0D0A3E0D0A3E204F70656E207468653D43323D41306D61703A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F67616D652F69696D6B75776D6A3366633468757A7A3472617A706335742F312F31350D0A3E0D0A3E20596F757220707269766174653D43323D4130706167653A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F706C617965722F646270646D6762733268333768656E71376D343571326D370D0A3E0D0A3E202020652E672E3D43323D413068656C700D0A3E20202020204765742061206C697374206F6620616C6C207468653D43323D41306F72646572732E0D0A3E0D0A3E20416C6C207468653D43323D41306F72646572732C206F6E20746865207765623A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F68656C700D0A','2027-04-11 09:00:00.014200','obey','obeyed','',1,1,1,'{"line": 1, "ref": {"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}','{"ignored": [], "unclear": [], "receipt": {"seat": "A", "round": 2, "ref": {"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "8", "opening": null, "where": "current", "limit": 12, "after": null, "then_ask": false, "put_up": true, "line": "auction 8 max 12", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "buy", "facts": {"items": [{"count": 3, "fuels": ["coal"], "max_price": null}], "fuel": {"coal": 3}, "cost": 3, "line": "if I win 8: buy 3 coal", "phase": "fuel", "if_win": "8"}}, {"code": "nothing", "facts": {"line": "build nothing", "phase": "build", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "8", "price": 12, "scrap": null, "fuel": {"coal": 3}, "fuel_cost": 3, "cities": [], "build_cost": 0, "runs": null, "powered": null, "income": 0, "cash": 31}, {"plant": null, "price": 0, "scrap": null, "fuel": null, "fuel_cost": 0, "cities": [], "build_cost": 0, "runs": null, "powered": null, "income": 0, "cash": 46}], "warnings": [{"code": "plant_without_fuel", "facts": {"plants": ["4"], "if_win": ["8"]}}], "asks": [{"code": "uncovered", "facts": {"phase": "fuel", "outcomes": ["nothing"]}}, {"code": "fuel_short", "facts": {"certain": false}}], "open_phases": ["power"], "awaited": false}, "notes": []}');
INSERT INTO "message" VALUES(5,'mail','31a338a7c2d84654b61efcc8ed2d6670f5c45330','bob@example.org','2027-01-11 09:00:00.017100','2027-01-11 09:00:00.017400','sender:bob@example.org','done','{"identity": "712464c31b94742972818a7ef7a67051eb2822a824ea9ef6d28fd40b5794f50e", "sender_name": "", "kind": "orders", "text": ["auction nothing"], "unclear": [], "reply_keys": [], "seat_key": null, "addressed": true, "authenticated": false, "thread": null, "public": false, "edit_of": null, "bounced": [], "unreadable": null, "subject": "", "reference": "<f36e9591-f608-44e6-8de5-675e9d1ec39d@example.org>"}',X'46726F6D3A203C626F62406578616D706C652E6F72673E0D0A546F3A206A756467654070726163746963652E696E76616C69640D0A5375626A6563743A200D0A446174653A204672692C2032352044656320323032362031303A33393A3332202B303030300D0A4D6573736167652D49443A203C66333665393539312D663630382D343465362D386465352D363735653964316563333964406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A61756374696F6E206E6F7468696E670D0A','2027-04-11 09:00:00.017400','unproven','to-confirm','',1,NULL,2,'{"line": 1, "ref": {"round": 2, "phase": "auction", "question": "1-2B", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}','{}');
INSERT INTO "message" VALUES(6,'mail','137ce3575bc1443cb514384bacd69cc6690f52cf','cat@example.org','2027-01-11 09:00:00.020300','2027-01-11 09:00:00.020500','game:1','new','{"identity": "9b08d9ea3529433f2aa29bf826cb36387b52c3b732a4a4fc462c68471d1df204", "sender_name": "Cat", "kind": "orders", "text": ["say: good luck"], "unclear": [], "reply_keys": ["p437plwo3cnv3pc7m5rgca3s"], "seat_key": "6rbwcyxscf34", "addressed": true, "authenticated": false, "thread": null, "public": false, "edit_of": null, "bounced": [], "unreadable": null, "subject": "Re: [6rbwcyxscf34] Test", "reference": "<31c63a3a-6b3d-4fba-819d-1d1dc00f6d0e@example.org>"}',X'496E2D5265706C792D546F3A203C70343337706C776F33636E76337063376D357267636133734070726163746963652E696E76616C69643E0D0A5265666572656E6365733A203C7468726561642E62643161306365636539363363653530343034354070726163746963652E696E76616C69643E0D0A203C66633862383866362D393330632D343831362D613133612D303461316334343738613739406578616D706C652E6F72673E0D0A203C70343337706C776F33636E76337063376D357267636133734070726163746963652E696E76616C69643E0D0A46726F6D3A202243617422203C636174406578616D706C652E6F72673E0D0A546F3A206A756467652B70343337706C776F33636E76337063376D357267636133734070726163746963652E696E76616C69640D0A5375626A6563743A2052653A205B3672627763797873636633345D20546573740D0A446174653A204672692C2032352044656320323032362031303A33393A3332202B303030300D0A4D6573736167652D49443A203C33316336336133612D366233642D346662612D383139642D316431646330306636643065406578616D706C652E6F72673E0D0A4D494D452D56657273696F6E3A20312E300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650D0A0D0A7361793A20676F6F64206C75636B0D0A0D0A4F6E204D6F6E2C203131204A616E20323032372061742030393A30302C20506F7765722047726964204A75646765203C6A756467654070726163746963652E696E76616C69643E2077726F3D0D0A74653A0D0A3E20546573740D0A3E203D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420323D43323D41303D43323D423720506C616E743D43323D413061756374696F6E733D43323D41303D43323D4237205374657020310D0A3E0D0A3E2053656E6420796F75723D43323D41306F72646572733D43323D4130666F72207468653D43323D413061756374696F6E732E0D0A3E0D0A3E20446561646C696E653A20576564203133204A616E2061742030393A3030205554432E3D43323D413054696D650D0A3E206C6566743A203220646179732E0D0A3E0D0A3E20596F75206861766520333720456C656B74726F2E3D43323D4130506C616E747320332C20372C20383D43323D4130616E6420390D0A3E206172653D43323D4130666F722073616C652E0D0A3E0D0A3E205265706C792077697468206F6E653D43323D41306F72646572206F6E2065616368206C696E653A0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E2039206D61782031320D0A3E2020202020476F3D43323D4130666F7220706C616E742039202831206F696C3D43323D41303D45323D38363D393220310D0A3E202020202063697479293A3D43323D4130493D43323D413072616973653D43323D4130666F723D43323D4130796F75206279206F6E65732C2075700D0A3E2020202020746F3D43323D413031322E0D0A3E0D0A3E202020652E672E3D43323D413061756374696F6E206E6F7468696E670D0A3E20202020204E6F3D43323D4130706C616E743D43323D41307468697320726F756E642E0D0A3E0D0A3E202020652E672E3D43323D413072656675656C0D0A3E202020652E672E3D43323D41306275696C6420636865617065737420310D0A3E202020652E672E3D43323D4130706F776572206D61780D0A3E2020202020546F207361766520613D43323D4130776169742C3D43323D4130796F752063616E3D43323D41306164643D43323D41306F72646572730D0A3E20202020206C696B652074686573653D43323D4130666F72207468652072657374206F662074686520726F756E642E0D0A3E0D0A3E2049663D43323D4130796F75206D6973732074686520646561646C696E652C2061206361726574616B65720D0A3E20706C617973207468652072657374206F662074686520726F756E643D43323D4130666F723D43323D4130796F753A2069740D0A3E206675656C733D43323D4130616E643D43323D413072756E7320796F75723D43323D4130706C616E74732C3D43323D413062757420646F6573206E6F740D0A3E20657870616E642E0D0A3E0D0A3E20596F75723D43323D41306F72646572733D43323D4130666F7220726F756E6420312061726520696E2E0D0A3E0D0A3E202A20596F752077616E7420706C616E7420363D43323D4130666F7220757020746F203720456C656B74726F2E0D0A3E202A204920646F20776861743D43323D4130492063616E206F6620796F75723D43323D41306F72646572733D43323D4130666F720D0A3E2020207468653D43323D413061756374696F6E732C3D43323D4130616E6420646F206E6F742061736B3D43323D4130796F752E0D0A3E202A20596F753D43323D41306F72646572207468652063686561706573743D43323D41306675656C20746F3D43323D413072756E20616C6C0D0A3E202020796F75723D43323D4130706C616E7473206F6E63652E0D0A3E202A20596F753D43323D4130636F6E6E65637420757020746F20323D43323D41306369746965732C207468652063686561706573740D0A3E202020746861743D43323D4130796F752063616E3D43323D41307061793D43323D4130666F722E0D0A3E202A20596F753D43323D413072756E207468653D43323D4130706C616E74732074686174206561726E20746865206D6F73742C0D0A3E2020206275726E696E67207468652063686561706573743D43323D41306675656C2E0D0A3E0D0A3E20576861742068617070656E65640D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720506C616E743D43323D413061756374696F6E730D0A3E202A20546865207475726E3D43323D41306F7264657220697320416E6E2C3D43323D4130426F622C204361742E0D0A3E202A20416E6E3D43323D413070757420757020706C616E74203420283220636F616C3D43323D41303D45323D38363D393220312063697479290D0A3E20202061743D43323D4130342E3D43323D4130426F623D43323D4130616E642043617420737461796564206F75742E20416E6E20676F740D0A3E202020706C616E7420343D43323D4130666F72203420456C656B74726F2C20697473206C6F776573742070726963652E0D0A3E202020506C616E742031333D43323D4130286E6F3D43323D41306675656C3D43323D41303D45323D38363D393220312063697479293D43323D413077617320647261776E2E0D0A3E202A20426F623D43323D413070757420757020706C616E74203520283220636F616C2F6F696C3D43323D41303D45323D38363D393220312063697479290D0A3E20202061743D43323D4130352E2043617420737461796564206F75742E3D43323D4130426F6220676F740D0A3E202020706C616E7420353D43323D4130666F72203520456C656B74726F2C20697473206C6F776573742070726963652E0D0A3E202020506C616E742031383D43323D4130286E6F3D43323D41306675656C3D43323D41303D45323D38363D393220323D43323D4130636974696573293D43323D413077617320647261773D0D0A6E2E0D0A3E202A204361743D43323D413070757420757020706C616E74203620283120676172626167653D43323D41303D45323D38363D393220312063697479290D0A3E20202061743D43323D4130362E2043617420676F7420706C616E7420363D43323D4130666F72203620456C656B74726F2C206974730D0A3E2020206C6F776573742070726963652E20506C616E742033382028330D0A3E202020676172626167653D43323D41303D45323D38363D393220373D43323D4130636974696573293D43323D413077617320647261776E2E0D0A3E202A2057697468207468652066697273743D43323D4130706C616E74732C20746865207475726E3D43323D41306F726465720D0A3E2020206265636F6D6573204361742C3D43323D4130426F622C20416E6E2E0D0A3E0D0A3E20526F756E6420313D43323D41303D43323D42373D43323D41304675656C0D0A3E202A20416E6E2070616964203220456C656B74726F3D43323D4130666F72203220636F616C2028312B31292E0D0A3E20202054686174206C65617665733D43323D413034342E0D0A3E202A20426F622070616964203320456C656B74726F3D43323D4130666F72203220636F616C2028312B32292E0D0A3E20202054686174206C65617665733D43323D413034322E0D0A3E202A204361742070616964203720456C656B74726F3D43323D4130666F72203120676172626167653D43323D41302837292E0D0A3E20202054686174206C65617665733D43323D413033372E0D0A3E0D0A3E20526F756E6420313D43323D41303D43323D4237204E65773D43323D41306369746965730D0A3E202A20416E6E207061696420323020456C656B74726F3D43323D4130666F722044756973627572670D0A3E20202028736C6F743D43323D41303130293D43323D4130616E6420457373656E2028736C6F742031303D43323D41302B20726F75746520300D0A3E20202066726F6D204475697362757267292C3D43323D4130616E643D43323D413068617320323D43323D41306369746965732E20546861740D0A3E2020206C65617665733D43323D413032342E0D0A3E202A20426F62207061696420323020456C656B74726F3D43323D4130666F72204672616E6B667572740D0A3E202020616D204D61696E2028736C6F743D43323D41303130293D43323D4130616E642057696573626164656E0D0A3E20202028736C6F742031303D43323D41302B20726F75746520302066726F6D204672616E6B667572740D0A3E202020616D204D61696E292C3D43323D4130616E643D43323D413068617320323D43323D41306369746965732E20546861740D0A3E2020206C65617665733D43323D413032322E0D0A3E202A20436174207061696420323220456C656B74726F3D43323D4130666F7220446F72746D756E640D0A3E20202028736C6F743D43323D41303130293D43323D4130616E64204D3D43333D42436E737465722028736C6F742031303D43323D41302B20726F75746520320D0A3E20202066726F6D20446F72746D756E64292C3D43323D4130616E643D43323D413068617320323D43323D41306369746965732E20546861740D0A3E2020206C65617665733D43323D413031352E0D0A3E0D0A3E20526F756E6420313D43323D41303D43323D423720496E636F6D650D0A3E202A204361743D43323D413072616E20706C616E7420362028312067617262616765292E20537570706C79696E6720310D0A3E20202063697479206561726E656420323220456C656B74726F2E0D0A3E202A20426F623D43323D413072616E20706C616E74203520283220636F616C292E20537570706C79696E6720310D0A3E20202063697479206561726E656420323220456C656B74726F2E0D0A3E202A20416E6E3D43323D413072616E20706C616E74203420283220636F616C292E20537570706C79696E6720310D0A3E20202063697479206561726E656420323220456C656B74726F2E0D0A3E202A20546865206D61726B65743D43323D413077617320726566696C6C65642077697468203420636F616C2C20320D0A3E2020206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E202A20546865206869676865737420706C616E742C2033382C2077656E7420756E646572207468650D0A3E20202070696C652E20506C616E742031342028320D0A3E202020676172626167653D43323D41303D45323D38363D393220323D43323D4130636974696573293D43323D413077617320647261776E2E0D0A3E0D0A3E20526F756E6420323D43323D41303D43323D423720506C616E743D43323D413061756374696F6E730D0A3E202A20546865207475726E3D43323D41306F72646572206973204361742C3D43323D4130426F622C20416E6E2E0D0A3E0D0A3E20466F7220796F75722065796573206F6E6C790D0A3E202A20596F7520737461796564206F7574206F66207468653D43323D413062696464696E673D43323D4130666F720D0A3E202020706C616E7420343A3D43323D41306E6F3D43323D41306F72646572206F6620796F7572733D43323D41306E616D65642069742E0D0A3E202A20596F7520737461796564206F7574206F66207468653D43323D413062696464696E673D43323D4130666F720D0A3E202020706C616E7420353A3D43323D41306E6F3D43323D41306F72646572206F6620796F7572733D43323D41306E616D65642069742E0D0A3E0D0A3E2054686520706F736974696F6E0D0A3E203D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33443D33440D0A3E0D0A3E20506C61796572732C20696E207475726E3D43323D41306F726465720D0A3E202A204361743D43323D413028796F75293A20456C656B74726F3D43323D413033372C3D43323D41304369746965733D43323D4130322C0D0A3E2020204F75747075743D43323D4130302F310D0A3E2020204F776E7320706C616E74203620283120676172626167653D43323D41303D45323D38363D393220312063697479292E0D0A3E202020486F6C64733D43323D41306E6F3D43323D41306675656C2E0D0A3E202A20426F623A20456C656B74726F3D43323D413034342C3D43323D41304369746965733D43323D4130322C204F75747075743D43323D4130302F310D0A3E2020204F776E7320706C616E74203520283220636F616C2F6F696C3D43323D41303D45323D38363D393220312063697479292E0D0A3E202020486F6C64733D43323D41306E6F3D43323D41306675656C2E0D0A3E202A20416E6E3A20456C656B74726F3D43323D413034362C3D43323D41304369746965733D43323D4130322C204F75747075743D43323D4130302F310D0A3E2020204F776E7320706C616E74203420283220636F616C3D43323D41303D45323D38363D393220312063697479292E0D0A3E202020486F6C64733D43323D41306E6F3D43323D41306675656C2E0D0A3E0D0A3E204F75747075742069732077686174207468653D43323D4130706C616E74732067697665206F6E0D0A3E207468653D43323D41306675656C3D43323D413068656C643D43323D41302F207769746820656E6F7567683D43323D41306675656C2E205374657020320D0A3E20626567696E7320617420373D43323D41306369746965732E205468653D43323D413067616D6520656E64730D0A3E2061742031373D43323D41306369746965732E0D0A3E0D0A3E20506C616E74733D43323D4130666F722073616C650D0A3E202A20506C616E7420333A2032206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E7420373A2033206F696C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420383A203320636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E7420393A2031206F696C3D43323D41303D45323D38363D3932203120636974790D0A3E0D0A3E204675747572653D43323D4130706C616E74730D0A3E202A20506C616E742031303A203220636F616C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E742031333A3D43323D41306E6F3D43323D41306675656C3D43323D41303D45323D38363D3932203120636974790D0A3E202A20506C616E742031343A203220676172626167653D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E202A20506C616E742031383A3D43323D41306E6F3D43323D41306675656C3D43323D41303D45323D38363D393220323D43323D41306369746965730D0A3E0D0A3E205468652070696C653D43323D41306861732032342063617264732E0D0A3E0D0A3E204675656C3D43323D4130666F722073616C650D0A3E202A20436F616C3A20312C20312C20312C20322C20322C20323D43323D41303D45323D38303D41362028323420696E20616C6C290D0A3E202A204F696C3A20322C20322C20332C20332C20332C20343D43323D41303D45323D38303D41362028323020696E20616C6C290D0A3E202A20476172626167653A20372C20372C20372C20382C20382C20380D0A3E202A205572616E69756D3A2031322C2031342C2031360D0A3E0D0A3E20507269636573206172653D43323D4130666F72206F6E6520756E69742E204561636820726F756E64206164647320340D0A3E20636F616C2C2032206F696C2C203120676172626167653D43323D4130616E642031207572616E69756D2E0D0A3E0D0A3E20596F75722063686561706573743D43323D41306369746965730D0A3E202A20443D43333D42437373656C646F72663A2031362028736C6F742031303D43323D41302B20726F75746520360D0A3E20202066726F6D20446F72746D756E64290D0A3E202A204F736E6162723D43333D4243636B3A2031372028736C6F742031303D43323D41302B20726F75746520370D0A3E20202066726F6D204D3D43333D42436E73746572290D0A3E202A204B3D43333D42366C6E3A2032302028736C6F742031303D43323D41302B20726F7574652031300D0A3E20202066726F6D20446F72746D756E64290D0A3E202A2041616368656E3A2032352028736C6F742031303D43323D41302B20726F7574652031350D0A3E20202066726F6D20446F72746D756E64290D0A3E202A204B617373656C3A2032382028736C6F742031303D43323D41302B20726F7574652031380D0A3E20202066726F6D20446F72746D756E64290D0A3E202A205361617262723D43333D4243636B656E3A2034302028736C6F742031303D43323D41302B20726F7574652033300D0A3E20202066726F6D20446F72746D756E64290D0A3E202A2054726965723A2034302028736C6F742031303D43323D41302B20726F7574652033300D0A3E20202066726F6D20446F72746D756E64290D0A3E202A204D616E6E6865696D3A2034312028736C6F742031303D43323D41302B20726F7574652033310D0A3E20202066726F6D20446F72746D756E64290D0A3E0D0A3E20596F752061726520696E20446F72746D756E643D43323D4130616E64204D3D43333D42436E737465722E0D0A3E0D0A3E204F70656E207468653D43323D41306D61703A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F67616D652F69696D6B75776D6A3366633468757A7A3472617A706335742F312F31350D0A3E0D0A3E20596F757220707269766174653D43323D4130706167653A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F706C617965722F70626B33726B787769646668736A7867766232616F366A6A0D0A3E0D0A3E202020652E672E3D43323D413068656C700D0A3E20202020204765742061206C697374206F6620616C6C207468653D43323D41306F72646572732E0D0A3E0D0A3E20416C6C207468653D43323D41306F72646572732C206F6E20746865207765623A0D0A3E20687474703A2F2F3132372E302E302E313A383030302F68656C700D0A','2027-04-11 09:00:00.020500','','','',1,NULL,NULL,'{}','{}');
CREATE TABLE moves (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	line INTEGER NOT NULL, 
	first INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	moves JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (id), 
	CONSTRAINT fk_moves_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT uq_moves_game_id_line_first UNIQUE (game_id, line, first)
);
INSERT INTO "moves" VALUES(1,1,1,0,'e3yaomlmgvl6fm2t4y72z25h','[{"seat": "A", "do": "open", "plant": 4, "bid": 4}, {"seat": "B", "do": "pass"}, {"seat": "C", "do": "pass"}, {"seat": "B", "do": "open", "plant": 5, "bid": 5}, {"seat": "C", "do": "pass"}, {"seat": "C", "do": "open", "plant": 6, "bid": 6}, {"seat": "A", "do": "buy", "fuel": {"coal": 2}}, {"seat": "B", "do": "buy", "fuel": {"coal": 2}}, {"seat": "C", "do": "buy", "fuel": {"garbage": 1}}, {"seat": "A", "do": "build", "cities": [{"city": "Duisburg"}, {"city": "Essen"}]}, {"seat": "B", "do": "build", "cities": [{"city": "Frankfurt am Main"}, {"city": "Wiesbaden"}]}, {"seat": "C", "do": "build", "cities": [{"city": "Dortmund"}, {"city": "M\u00fcnster"}]}, {"seat": "C", "do": "power", "plants": [{"plant": 6, "fuel": {"garbage": 1}}]}, {"seat": "B", "do": "power", "plants": [{"plant": 5, "fuel": {"coal": 2}}]}, {"seat": "A", "do": "power", "plants": [{"plant": 4, "fuel": {"coal": 2}}]}]','2027-01-11 09:00:00.010500');
CREATE TABLE notice (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	recipient VARCHAR NOT NULL, 
	recipient_name VARCHAR NOT NULL, 
	public BOOLEAN NOT NULL, 
	code VARCHAR NOT NULL, 
	facts JSON NOT NULL, 
	priority INTEGER NOT NULL, 
	asks BOOLEAN NOT NULL, 
	keyless_at DATETIME, 
	person_id INTEGER, 
	game_id INTEGER, 
	seat_id INTEGER, 
	tenure INTEGER NOT NULL, 
	line INTEGER NOT NULL, 
	move_count INTEGER NOT NULL, 
	ref JSON NOT NULL, 
	in_reply_to VARCHAR, 
	revises VARCHAR, 
	state VARCHAR NOT NULL, 
	created_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	retry_at DATETIME, 
	sent_at DATETIME, 
	reference VARCHAR, 
	subject VARCHAR NOT NULL, 
	body VARCHAR NOT NULL, 
	expires_at DATETIME, 
	error VARCHAR NOT NULL, 
	CONSTRAINT pk_notice PRIMARY KEY (id), 
	CONSTRAINT fk_notice_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT fk_notice_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT fk_notice_seat_id FOREIGN KEY(seat_id) REFERENCES seat (id), 
	CONSTRAINT uq_notice_key UNIQUE ("key")
);
INSERT INTO "notice" VALUES(1,'ur2cehcqg7hen37jzhuodzpx','mail','ann@example.org','Ann',0,'report','{"stop": 1, "deadline": "2027-01-13T09:00:00.000200+00:00", "awaited": ["A", "B", "C"], "question": {"id": "1-1A", "seat": "A", "round": 1, "phase": "auction", "kind": "orders", "facts": {"on_turn": true, "running": null, "must_buy": true, "must_scrap": false, "unmet": []}, "ref": {"round": 1, "phase": "auction", "question": "1-1A", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}}, "first": true, "since": 0, "reasons": [], "answers": []}',0,1,NULL,1,1,1,1,1,0,'{"round": 1, "phase": "auction", "question": "1-1A", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}',NULL,NULL,'sent','2027-01-11 09:00:00.000200',1,NULL,'2027-01-11 09:00:00.001600','<ur2cehcqg7hen37jzhuodzpx@practice.invalid>','[rjcm7dk4wtu5] Test','Test
====

Round 1 · Plant auctions · Step 1

Welcome to Power Grid (Germany). I am the
judge, a program. Round the
table sit Ann, Bob and Cat.

Send your orders for the auctions.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

In round 1 everybody must take a
plant. You
have 50 Elektro. Plants 3, 4, 5 and 6
are for sale.

Reply with one order on each line, like
these, without the “e.g.”:

  e.g. auction 6 max 9
    Go for plant 6 (1 garbage → 1
    city): I raise for you by ones, up
    to 9.

  e.g. refuel
  e.g. build cheapest 1
  e.g. power max
    To save a wait, you can add orders
    like these for the rest of the round.

If you miss the deadline, a caretaker
plays the rest of the round for you: it
fuels and runs your plants, but does not
expand. In round 1, you then go for the
cheapest plant.

How this works
==============

* Reply to my latest message with
  your orders, each on a line of its own.
  Write them as in the examples, without
  the “e.g.”.
* Everybody writes at once, in secret. I
  carry the orders out in the
  rulebook''s order, and ask you only when
  yours do not cover a decision.
* You get a receipt for every message.
  Until your orders are played, a new
  message replaces them for each phase
  that it mentions.

  e.g. set language de
  e.g. set language nl
  e.g. set language sv
    Get my mail
    in Deutsch, Nederlands or Svenska.

The game in brief
=================

The goal is to supply the most cities with
electricity when the game ends. It ends in
the round in which
somebody connects 17 cities. Money breaks
a tie.

* Each round starts with the auctions,
  where you may win one plant. Its number
  is its lowest price.
* Next you get fuel, the last player
  first. It gets dearer as it is bought. A
  plant stores enough for two runs.
* Next you connect cities, the last player
  first. Each costs its slot, 10 at
  first, and the route from your network.
* Last, your plants burn fuel, and you are
  paid for each city that they supply.
  Whoever has the most cities goes first
  in the next round.

You may own 3 plants at a time.

A city holds one player in step 1. Step 2
opens a second slot, at 15, once
somebody has 7 cities. Step 3 opens a
third, at 20, when its card is drawn.

The position
============

Players, in turn order
* Ann (you): Elektro 50, Cities 0,
  Output 0/0
* Bob: Elektro 50, Cities 0, Output 0/0
* Cat: Elektro 50, Cities 0, Output 0/0

Step 2 begins at 7 cities. The game ends
at 17 cities.

Plants for sale
* Plant 3: 2 oil → 1 city
* Plant 4: 2 coal → 1 city
* Plant 5: 2 coal/oil → 1 city
* Plant 6: 1 garbage → 1 city

Future plants
* Plant 7: 3 oil → 2 cities
* Plant 8: 3 coal → 2 cities
* Plant 9: 1 oil → 1 city
* Plant 10: 2 coal → 2 cities

The pile has 27 cards.

Fuel for sale
* Coal: 1, 1, 1, 2, 2, 2 … (24 in all)
* Oil: 3, 3, 3, 4, 4, 4 … (18 in all)
* Garbage: 7, 7, 7, 8, 8, 8
* Uranium: 14, 16

Prices are for one unit. Each round adds 4
coal, 2 oil, 1 garbage and 1 uranium.

Your cheapest cities
Your first city costs only its slot:

* Aachen, Augsburg, Dortmund: 10
* Duisburg, Düsseldorf, Essen: 10
* Frankfurt am Main, Freiburg, Kassel: 10
* Köln, Konstanz, Mannheim, München: 10
* Münster, Osnabrück, Passau: 10
* Regensburg, Saarbrücken, Stuttgart: 10
* Trier, Wiesbaden: 10

Open the map:
http://127.0.0.1:8000/game/iimkuwmj3fc4huzz4razpc5t/1/0

Your private page:
http://127.0.0.1:8000/player/dbpdmgbs2h37henq7m45q2m7

  e.g. help
    Get a list of all the orders.

All the orders, on the web:
http://127.0.0.1:8000/help

All shuffles follow from a secret
seed. You get it at the end, and can
compare it with this hash:
24fd24c2aeee5ff669d3f03636cf549a2ff118793e783b34c7a69fc8569c69e6

This judge is an unofficial aid for people
who own the game. It has no connection
with the author or the publishers.
','2027-04-11 09:00:00.000200','');
INSERT INTO "notice" VALUES(2,'o47n4xmtgnkpc4jw5lcpvq4o','mail','bob@example.org','Bob',0,'report','{"stop": 1, "deadline": "2027-01-13T09:00:00.000200+00:00", "awaited": ["A", "B", "C"], "question": {"id": "1-1B", "seat": "B", "round": 1, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": true, "must_scrap": false, "unmet": []}, "ref": {"round": 1, "phase": "auction", "question": "1-1B", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}}, "first": true, "since": 0, "reasons": [], "answers": []}',0,1,NULL,2,1,2,1,1,0,'{"round": 1, "phase": "auction", "question": "1-1B", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}',NULL,NULL,'sent','2027-01-11 09:00:00.000200',1,NULL,'2027-01-11 09:00:00.002000','<o47n4xmtgnkpc4jw5lcpvq4o@practice.invalid>','[4qiptwufxd5p] Test','Test
====

Round 1 · Plant auctions · Step 1

Welcome to Power Grid (Germany). I am the
judge, a program. Round the
table sit Ann, Bob and Cat.

Send your orders for the auctions.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

In round 1 everybody must take a
plant. You
have 50 Elektro. Plants 3, 4, 5 and 6
are for sale.

Reply with one order on each line, like
these, without the “e.g.”:

  e.g. auction 6 max 9
    Go for plant 6 (1 garbage → 1
    city): I raise for you by ones, up
    to 9.

  e.g. refuel
  e.g. build cheapest 1
  e.g. power max
    To save a wait, you can add orders
    like these for the rest of the round.

If you miss the deadline, a caretaker
plays the rest of the round for you: it
fuels and runs your plants, but does not
expand. In round 1, you then go for the
cheapest plant.

How this works
==============

* Reply to my latest message with
  your orders, each on a line of its own.
  Write them as in the examples, without
  the “e.g.”.
* Everybody writes at once, in secret. I
  carry the orders out in the
  rulebook''s order, and ask you only when
  yours do not cover a decision.
* You get a receipt for every message.
  Until your orders are played, a new
  message replaces them for each phase
  that it mentions.

  e.g. set language de
  e.g. set language nl
  e.g. set language sv
    Get my mail
    in Deutsch, Nederlands or Svenska.

The game in brief
=================

The goal is to supply the most cities with
electricity when the game ends. It ends in
the round in which
somebody connects 17 cities. Money breaks
a tie.

* Each round starts with the auctions,
  where you may win one plant. Its number
  is its lowest price.
* Next you get fuel, the last player
  first. It gets dearer as it is bought. A
  plant stores enough for two runs.
* Next you connect cities, the last player
  first. Each costs its slot, 10 at
  first, and the route from your network.
* Last, your plants burn fuel, and you are
  paid for each city that they supply.
  Whoever has the most cities goes first
  in the next round.

You may own 3 plants at a time.

A city holds one player in step 1. Step 2
opens a second slot, at 15, once
somebody has 7 cities. Step 3 opens a
third, at 20, when its card is drawn.

The position
============

Players, in turn order
* Ann: Elektro 50, Cities 0, Output 0/0
* Bob (you): Elektro 50, Cities 0,
  Output 0/0
* Cat: Elektro 50, Cities 0, Output 0/0

Step 2 begins at 7 cities. The game ends
at 17 cities.

Plants for sale
* Plant 3: 2 oil → 1 city
* Plant 4: 2 coal → 1 city
* Plant 5: 2 coal/oil → 1 city
* Plant 6: 1 garbage → 1 city

Future plants
* Plant 7: 3 oil → 2 cities
* Plant 8: 3 coal → 2 cities
* Plant 9: 1 oil → 1 city
* Plant 10: 2 coal → 2 cities

The pile has 27 cards.

Fuel for sale
* Coal: 1, 1, 1, 2, 2, 2 … (24 in all)
* Oil: 3, 3, 3, 4, 4, 4 … (18 in all)
* Garbage: 7, 7, 7, 8, 8, 8
* Uranium: 14, 16

Prices are for one unit. Each round adds 4
coal, 2 oil, 1 garbage and 1 uranium.

Your cheapest cities
Your first city costs only its slot:

* Aachen, Augsburg, Dortmund: 10
* Duisburg, Düsseldorf, Essen: 10
* Frankfurt am Main, Freiburg, Kassel: 10
* Köln, Konstanz, Mannheim, München: 10
* Münster, Osnabrück, Passau: 10
* Regensburg, Saarbrücken, Stuttgart: 10
* Trier, Wiesbaden: 10

Open the map:
http://127.0.0.1:8000/game/iimkuwmj3fc4huzz4razpc5t/1/0

Your private page:
http://127.0.0.1:8000/player/y37hr4fyyitl3m5kc3tcey3n

  e.g. help
    Get a list of all the orders.

All the orders, on the web:
http://127.0.0.1:8000/help

All shuffles follow from a secret
seed. You get it at the end, and can
compare it with this hash:
24fd24c2aeee5ff669d3f03636cf549a2ff118793e783b34c7a69fc8569c69e6

This judge is an unofficial aid for people
who own the game. It has no connection
with the author or the publishers.
','2027-04-11 09:00:00.000200','');
INSERT INTO "notice" VALUES(3,'cgzmofnz7rrqgfnzaj66dwjy','mail','cat@example.org','Cat',0,'report','{"stop": 1, "deadline": "2027-01-13T09:00:00.000200+00:00", "awaited": ["A", "B", "C"], "question": {"id": "1-1C", "seat": "C", "round": 1, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": true, "must_scrap": false, "unmet": []}, "ref": {"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}}, "first": true, "since": 0, "reasons": [], "answers": []}',0,1,NULL,3,1,3,1,1,0,'{"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}',NULL,NULL,'sent','2027-01-11 09:00:00.000200',1,NULL,'2027-01-11 09:00:00.002400','<cgzmofnz7rrqgfnzaj66dwjy@practice.invalid>','[6rbwcyxscf34] Test','Test
====

Round 1 · Plant auctions · Step 1

Welcome to Power Grid (Germany). I am the
judge, a program. Round the
table sit Ann, Bob and Cat.

Send your orders for the auctions.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

In round 1 everybody must take a
plant. You
have 50 Elektro. Plants 3, 4, 5 and 6
are for sale.

Reply with one order on each line, like
these, without the “e.g.”:

  e.g. auction 6 max 9
    Go for plant 6 (1 garbage → 1
    city): I raise for you by ones, up
    to 9.

  e.g. refuel
  e.g. build cheapest 1
  e.g. power max
    To save a wait, you can add orders
    like these for the rest of the round.

If you miss the deadline, a caretaker
plays the rest of the round for you: it
fuels and runs your plants, but does not
expand. In round 1, you then go for the
cheapest plant.

How this works
==============

* Reply to my latest message with
  your orders, each on a line of its own.
  Write them as in the examples, without
  the “e.g.”.
* Everybody writes at once, in secret. I
  carry the orders out in the
  rulebook''s order, and ask you only when
  yours do not cover a decision.
* You get a receipt for every message.
  Until your orders are played, a new
  message replaces them for each phase
  that it mentions.

  e.g. set language de
  e.g. set language nl
  e.g. set language sv
    Get my mail
    in Deutsch, Nederlands or Svenska.

The game in brief
=================

The goal is to supply the most cities with
electricity when the game ends. It ends in
the round in which
somebody connects 17 cities. Money breaks
a tie.

* Each round starts with the auctions,
  where you may win one plant. Its number
  is its lowest price.
* Next you get fuel, the last player
  first. It gets dearer as it is bought. A
  plant stores enough for two runs.
* Next you connect cities, the last player
  first. Each costs its slot, 10 at
  first, and the route from your network.
* Last, your plants burn fuel, and you are
  paid for each city that they supply.
  Whoever has the most cities goes first
  in the next round.

You may own 3 plants at a time.

A city holds one player in step 1. Step 2
opens a second slot, at 15, once
somebody has 7 cities. Step 3 opens a
third, at 20, when its card is drawn.

The position
============

Players, in turn order
* Ann: Elektro 50, Cities 0, Output 0/0
* Bob: Elektro 50, Cities 0, Output 0/0
* Cat (you): Elektro 50, Cities 0,
  Output 0/0

Step 2 begins at 7 cities. The game ends
at 17 cities.

Plants for sale
* Plant 3: 2 oil → 1 city
* Plant 4: 2 coal → 1 city
* Plant 5: 2 coal/oil → 1 city
* Plant 6: 1 garbage → 1 city

Future plants
* Plant 7: 3 oil → 2 cities
* Plant 8: 3 coal → 2 cities
* Plant 9: 1 oil → 1 city
* Plant 10: 2 coal → 2 cities

The pile has 27 cards.

Fuel for sale
* Coal: 1, 1, 1, 2, 2, 2 … (24 in all)
* Oil: 3, 3, 3, 4, 4, 4 … (18 in all)
* Garbage: 7, 7, 7, 8, 8, 8
* Uranium: 14, 16

Prices are for one unit. Each round adds 4
coal, 2 oil, 1 garbage and 1 uranium.

Your cheapest cities
Your first city costs only its slot:

* Aachen, Augsburg, Dortmund: 10
* Duisburg, Düsseldorf, Essen: 10
* Frankfurt am Main, Freiburg, Kassel: 10
* Köln, Konstanz, Mannheim, München: 10
* Münster, Osnabrück, Passau: 10
* Regensburg, Saarbrücken, Stuttgart: 10
* Trier, Wiesbaden: 10

Open the map:
http://127.0.0.1:8000/game/iimkuwmj3fc4huzz4razpc5t/1/0

Your private page:
http://127.0.0.1:8000/player/pbk3rkxwidfhsjxgvb2ao6jj

  e.g. help
    Get a list of all the orders.

All the orders, on the web:
http://127.0.0.1:8000/help

All shuffles follow from a secret
seed. You get it at the end, and can
compare it with this hash:
24fd24c2aeee5ff669d3f03636cf549a2ff118793e783b34c7a69fc8569c69e6

This judge is an unofficial aid for people
who own the game. It has no connection
with the author or the publishers.
','2027-04-11 09:00:00.000200','');
INSERT INTO "notice" VALUES(4,'b2vjf2wkuhrwdve7igdvwcz5','mail','ann@example.org','Ann',0,'receipt','{"stop": 1, "deadline": "2027-01-13T09:00:00.000200+00:00", "awaited": ["B", "C"], "question": null, "answers": [{"ignored": [], "unclear": [], "receipt": {"seat": "A", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1A", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "4", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 4 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"coal": 2}, "cost": 2, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "4", "price": 7, "scrap": null, "fuel": {"coal": 2}, "fuel_cost": 2, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["4"], "powered": 1, "income": 22, "cash": 43}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}]}',1,0,NULL,1,1,1,1,1,0,'{"round": 1, "phase": "auction", "question": "1-1A", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}','<36a69782-1051-404e-8970-555e86b2439b@example.org>',NULL,'sent','2027-01-11 09:00:00.004100',1,NULL,'2027-01-11 09:00:00.005700','<b2vjf2wkuhrwdve7igdvwcz5@practice.invalid>','[rjcm7dk4wtu5] Test','Your orders for round 1 are in.

* You want plant 4 for up to 7 Elektro.
* I do what I can of your orders for
  the auctions, and do not ask you.
* You order the cheapest fuel to run all
  your plants once. At today''s prices that
  is 2 coal for 2 Elektro.
* You connect up to 2 cities, the cheapest
  that you can pay for. Today that
  is Duisburg and Essen for 20 Elektro.
* You run the plants that earn the most,
  burning the cheapest fuel.

Are you sure?
* You will have 2 cities, but
  electricity for only 1.

Your round, if nobody gets in the way
If you win plant 4:

* Plant 4, at most: −7
* Fuel (2 coal): −2
* Slots and routes for Duisburg and Essen:
  −20
* Income for 1 city: +22
* You then have: 43

When I will still ask you
* If you cannot get all your fuel on your
  turn.

The game is waiting for Bob and Cat.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

Until your orders are played, you can send
new ones.
','2027-04-11 09:00:00.004100','');
INSERT INTO "notice" VALUES(5,'foytozxgni43ufq6eckqrf5e','mail','bob@example.org','Bob',0,'receipt','{"stop": 1, "deadline": "2027-01-13T09:00:00.000200+00:00", "awaited": ["C"], "question": null, "answers": [{"ignored": [], "unclear": [], "receipt": {"seat": "B", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1B", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "5", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 5 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"coal": 2}, "cost": 2, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "5", "price": 7, "scrap": null, "fuel": {"coal": 2}, "fuel_cost": 2, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["5"], "powered": 1, "income": 22, "cash": 43}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}]}',1,0,NULL,2,1,2,1,1,0,'{"round": 1, "phase": "auction", "question": "1-1B", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}','<e9ed92d0-a89e-4508-ba2a-a2aeea0f88e2@example.org>',NULL,'sent','2027-01-11 09:00:00.007300',1,NULL,'2027-01-11 09:00:00.008900','<foytozxgni43ufq6eckqrf5e@practice.invalid>','[4qiptwufxd5p] Test','Your orders for round 1 are in.

* You want plant 5 for up to 7 Elektro.
* I do what I can of your orders for
  the auctions, and do not ask you.
* You order the cheapest fuel to run all
  your plants once. At today''s prices that
  is 2 coal for 2 Elektro.
* You connect up to 2 cities, the cheapest
  that you can pay for. Today that
  is Duisburg and Essen for 20 Elektro.
* You run the plants that earn the most,
  burning the cheapest fuel.

Are you sure?
* You will have 2 cities, but
  electricity for only 1.

Your round, if nobody gets in the way
If you win plant 5:

* Plant 5, at most: −7
* Fuel (2 coal): −2
* Slots and routes for Duisburg and Essen:
  −20
* Income for 1 city: +22
* You then have: 43

When I will still ask you
* If you cannot get all your fuel on your
  turn.

The game is waiting for Cat.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

Until your orders are played, you can send
new ones.
','2027-04-11 09:00:00.007300','');
INSERT INTO "notice" VALUES(6,'l2rltw2ad2fbxt6iqwbmvbq2','mail','cat@example.org','Cat',0,'receipt','{"stop": 1, "deadline": "2027-01-13T09:00:00.000200+00:00", "awaited": [], "question": null, "answers": [{"ignored": [], "unclear": [], "receipt": {"seat": "C", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "6", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 6 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"garbage": 1}, "cost": 7, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "6", "price": 7, "scrap": null, "fuel": {"garbage": 1}, "fuel_cost": 7, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["6"], "powered": 1, "income": 22, "cash": 38}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}]}',1,0,NULL,3,1,3,1,1,0,'{"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}','<fc8b88f6-930c-4816-a13a-04a1c4478a79@example.org>',NULL,'merged','2027-01-11 09:00:00.010500',0,NULL,NULL,NULL,'','','2027-04-11 09:00:00.010500','');
INSERT INTO "notice" VALUES(7,'qe3oeuudnwkopx2mzckzponv','mail','ann@example.org','Ann',0,'report','{"stop": 2, "deadline": "2027-01-13T09:00:00.010500+00:00", "awaited": ["A", "B", "C"], "question": {"id": "1-2A", "seat": "A", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}, "first": false, "since": 0, "reasons": [], "answers": []}',0,1,NULL,1,1,1,1,1,15,'{"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}',NULL,NULL,'sent','2027-01-11 09:00:00.010500',1,NULL,'2027-01-11 09:00:00.012100','<qe3oeuudnwkopx2mzckzponv@practice.invalid>','[rjcm7dk4wtu5] Test','Test
====

Round 2 · Plant auctions · Step 1

Send your orders for the auctions.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

You have 46 Elektro. Plants 3, 7, 8 and 9
are for sale.

Reply with one order on each line:

  e.g. auction 9 max 12
    Go for plant 9 (1 oil → 1
    city): I raise for you by ones, up
    to 12.

  e.g. auction nothing
    No plant this round.

  e.g. refuel
  e.g. build cheapest 1
  e.g. power max
    To save a wait, you can add orders
    like these for the rest of the round.

If you miss the deadline, a caretaker
plays the rest of the round for you: it
fuels and runs your plants, but does not
expand.

What happened
=============

Round 1 · Plant auctions
* The turn order is Ann, Bob, Cat.
* Ann put up plant 4 (2 coal → 1 city)
  at 4. Bob and Cat stayed out. Ann got
  plant 4 for 4 Elektro, its lowest price.
  Plant 13 (no fuel → 1 city) was drawn.
* Bob put up plant 5 (2 coal/oil → 1 city)
  at 5. Cat stayed out. Bob got
  plant 5 for 5 Elektro, its lowest price.
  Plant 18 (no fuel → 2 cities) was drawn.
* Cat put up plant 6 (1 garbage → 1 city)
  at 6. Cat got plant 6 for 6 Elektro, its
  lowest price. Plant 38 (3
  garbage → 7 cities) was drawn.
* With the first plants, the turn order
  becomes Cat, Bob, Ann.

Round 1 · Fuel
* Ann paid 2 Elektro for 2 coal (1+1).
  That leaves 44.
* Bob paid 3 Elektro for 2 coal (1+2).
  That leaves 42.
* Cat paid 7 Elektro for 1 garbage (7).
  That leaves 37.

Round 1 · New cities
* Ann paid 20 Elektro for Duisburg
  (slot 10) and Essen (slot 10 + route 0
  from Duisburg), and has 2 cities. That
  leaves 24.
* Bob paid 20 Elektro for Frankfurt
  am Main (slot 10) and Wiesbaden
  (slot 10 + route 0 from Frankfurt
  am Main), and has 2 cities. That
  leaves 22.
* Cat paid 22 Elektro for Dortmund
  (slot 10) and Münster (slot 10 + route 2
  from Dortmund), and has 2 cities. That
  leaves 15.

Round 1 · Income
* Cat ran plant 6 (1 garbage). Supplying 1
  city earned 22 Elektro.
* Bob ran plant 5 (2 coal). Supplying 1
  city earned 22 Elektro.
* Ann ran plant 4 (2 coal). Supplying 1
  city earned 22 Elektro.
* The market was refilled with 4 coal, 2
  oil, 1 garbage and 1 uranium.
* The highest plant, 38, went under the
  pile. Plant 14 (2
  garbage → 2 cities) was drawn.

Round 2 · Plant auctions
* The turn order is Cat, Bob, Ann.

The position
============

Players, in turn order
* Cat: Elektro 37, Cities 2, Output 0/1
  Owns plant 6 (1 garbage → 1 city).
  Holds no fuel.
* Bob: Elektro 44, Cities 2, Output 0/1
  Owns plant 5 (2 coal/oil → 1 city).
  Holds no fuel.
* Ann (you): Elektro 46, Cities 2,
  Output 0/1
  Owns plant 4 (2 coal → 1 city).
  Holds no fuel.

Output is what the plants give on
the fuel held / with enough fuel. Step 2
begins at 7 cities. The game ends
at 17 cities.

Plants for sale
* Plant 3: 2 oil → 1 city
* Plant 7: 3 oil → 2 cities
* Plant 8: 3 coal → 2 cities
* Plant 9: 1 oil → 1 city

Future plants
* Plant 10: 2 coal → 2 cities
* Plant 13: no fuel → 1 city
* Plant 14: 2 garbage → 2 cities
* Plant 18: no fuel → 2 cities

The pile has 24 cards.

Fuel for sale
* Coal: 1, 1, 1, 2, 2, 2 … (24 in all)
* Oil: 2, 2, 3, 3, 3, 4 … (20 in all)
* Garbage: 7, 7, 7, 8, 8, 8
* Uranium: 12, 14, 16

Prices are for one unit. Each round adds 4
coal, 2 oil, 1 garbage and 1 uranium.

Your cheapest cities
* Düsseldorf: 12 (slot 10 + route 2
  from Duisburg)
* Köln: 16 (slot 10 + route 6
  from Duisburg)
* Aachen: 21 (slot 10 + route 11
  from Duisburg)
* Osnabrück: 23 (slot 10 + route 13
  from Duisburg)
* Kassel: 32 (slot 10 + route 22
  from Duisburg)
* Trier: 36 (slot 10 + route 26
  from Duisburg)
* Saarbrücken: 44 (slot 10 + route 34
  from Duisburg)
* Mannheim: 45 (slot 10 + route 35
  from Duisburg)

You are in Duisburg and Essen.

Open the map:
http://127.0.0.1:8000/game/iimkuwmj3fc4huzz4razpc5t/1/15

Your private page:
http://127.0.0.1:8000/player/dbpdmgbs2h37henq7m45q2m7

  e.g. help
    Get a list of all the orders.

All the orders, on the web:
http://127.0.0.1:8000/help
','2027-04-11 09:00:00.010500','');
INSERT INTO "notice" VALUES(8,'pdhenp6n26djp4scyoc5lidy','mail','bob@example.org','Bob',0,'report','{"stop": 2, "deadline": "2027-01-13T09:00:00.010500+00:00", "awaited": ["A", "B", "C"], "question": {"id": "1-2B", "seat": "B", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2B", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}, "first": false, "since": 0, "reasons": [{"code": "no_line", "facts": {"plant": "4"}}], "answers": []}',0,1,NULL,2,1,2,1,1,15,'{"round": 2, "phase": "auction", "question": "1-2B", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}',NULL,NULL,'sent','2027-01-11 09:00:00.010500',1,NULL,'2027-01-11 09:00:00.012500','<pdhenp6n26djp4scyoc5lidy@practice.invalid>','[4qiptwufxd5p] Test','Test
====

Round 2 · Plant auctions · Step 1

Send your orders for the auctions.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

You have 44 Elektro. Plants 3, 7, 8 and 9
are for sale.

Reply with one order on each line:

  e.g. auction 9 max 12
    Go for plant 9 (1 oil → 1
    city): I raise for you by ones, up
    to 12.

  e.g. auction nothing
    No plant this round.

  e.g. refuel
  e.g. build cheapest 1
  e.g. power max
    To save a wait, you can add orders
    like these for the rest of the round.

If you miss the deadline, a caretaker
plays the rest of the round for you: it
fuels and runs your plants, but does not
expand.

What happened
=============

Round 1 · Plant auctions
* The turn order is Ann, Bob, Cat.
* Ann put up plant 4 (2 coal → 1 city)
  at 4. Bob and Cat stayed out. Ann got
  plant 4 for 4 Elektro, its lowest price.
  Plant 13 (no fuel → 1 city) was drawn.
* Bob put up plant 5 (2 coal/oil → 1 city)
  at 5. Cat stayed out. Bob got
  plant 5 for 5 Elektro, its lowest price.
  Plant 18 (no fuel → 2 cities) was drawn.
* Cat put up plant 6 (1 garbage → 1 city)
  at 6. Cat got plant 6 for 6 Elektro, its
  lowest price. Plant 38 (3
  garbage → 7 cities) was drawn.
* With the first plants, the turn order
  becomes Cat, Bob, Ann.

Round 1 · Fuel
* Ann paid 2 Elektro for 2 coal (1+1).
  That leaves 44.
* Bob paid 3 Elektro for 2 coal (1+2).
  That leaves 42.
* Cat paid 7 Elektro for 1 garbage (7).
  That leaves 37.

Round 1 · New cities
* Ann paid 20 Elektro for Duisburg
  (slot 10) and Essen (slot 10 + route 0
  from Duisburg), and has 2 cities. That
  leaves 24.
* Bob paid 20 Elektro for Frankfurt
  am Main (slot 10) and Wiesbaden
  (slot 10 + route 0 from Frankfurt
  am Main), and has 2 cities. That
  leaves 22.
* Cat paid 22 Elektro for Dortmund
  (slot 10) and Münster (slot 10 + route 2
  from Dortmund), and has 2 cities. That
  leaves 15.

Round 1 · Income
* Cat ran plant 6 (1 garbage). Supplying 1
  city earned 22 Elektro.
* Bob ran plant 5 (2 coal). Supplying 1
  city earned 22 Elektro.
* Ann ran plant 4 (2 coal). Supplying 1
  city earned 22 Elektro.
* The market was refilled with 4 coal, 2
  oil, 1 garbage and 1 uranium.
* The highest plant, 38, went under the
  pile. Plant 14 (2
  garbage → 2 cities) was drawn.

Round 2 · Plant auctions
* The turn order is Cat, Bob, Ann.

For your eyes only
* You stayed out of the bidding for
  plant 4: no order of yours named it.

The position
============

Players, in turn order
* Cat: Elektro 37, Cities 2, Output 0/1
  Owns plant 6 (1 garbage → 1 city).
  Holds no fuel.
* Bob (you): Elektro 44, Cities 2,
  Output 0/1
  Owns plant 5 (2 coal/oil → 1 city).
  Holds no fuel.
* Ann: Elektro 46, Cities 2, Output 0/1
  Owns plant 4 (2 coal → 1 city).
  Holds no fuel.

Output is what the plants give on
the fuel held / with enough fuel. Step 2
begins at 7 cities. The game ends
at 17 cities.

Plants for sale
* Plant 3: 2 oil → 1 city
* Plant 7: 3 oil → 2 cities
* Plant 8: 3 coal → 2 cities
* Plant 9: 1 oil → 1 city

Future plants
* Plant 10: 2 coal → 2 cities
* Plant 13: no fuel → 1 city
* Plant 14: 2 garbage → 2 cities
* Plant 18: no fuel → 2 cities

The pile has 24 cards.

Fuel for sale
* Coal: 1, 1, 1, 2, 2, 2 … (24 in all)
* Oil: 2, 2, 3, 3, 3, 4 … (20 in all)
* Garbage: 7, 7, 7, 8, 8, 8
* Uranium: 12, 14, 16

Prices are for one unit. Each round adds 4
coal, 2 oil, 1 garbage and 1 uranium.

Your cheapest cities
* Saarbrücken: 20 (slot 10 + route 10
  from Frankfurt am Main)
* Mannheim: 21 (slot 10 + route 11
  from Frankfurt am Main)
* Kassel: 23 (slot 10 + route 13
  from Frankfurt am Main)
* Stuttgart: 27 (slot 10 + route 17
  from Frankfurt am Main)
* Trier: 28 (slot 10 + route 18
  from Frankfurt am Main)
* Köln: 31 (slot 10 + route 21
  from Frankfurt am Main)
* Düsseldorf: 35 (slot 10 + route 25
  from Frankfurt am Main)
* Aachen: 38 (slot 10 + route 28
  from Frankfurt am Main)

You are in Frankfurt
am Main and Wiesbaden.

Open the map:
http://127.0.0.1:8000/game/iimkuwmj3fc4huzz4razpc5t/1/15

Your private page:
http://127.0.0.1:8000/player/y37hr4fyyitl3m5kc3tcey3n

  e.g. help
    Get a list of all the orders.

All the orders, on the web:
http://127.0.0.1:8000/help
','2027-04-11 09:00:00.010500','');
INSERT INTO "notice" VALUES(9,'p437plwo3cnv3pc7m5rgca3s','mail','cat@example.org','Cat',0,'report','{"stop": 2, "deadline": "2027-01-13T09:00:00.010500+00:00", "awaited": ["A", "B", "C"], "question": {"id": "1-2C", "seat": "C", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": true, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2C", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}, "first": false, "since": 0, "reasons": [{"code": "no_line", "facts": {"plant": "4"}}, {"code": "no_line", "facts": {"plant": "5"}}], "answers": [{"ignored": [], "unclear": [], "receipt": {"seat": "C", "round": 1, "ref": {"round": 1, "phase": "auction", "question": "1-1C", "minimums": {"3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "6", "opening": null, "where": "current", "limit": 7, "after": null, "then_ask": false, "put_up": true, "line": "auction 6 max 7", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "refuel", "facts": {"plants": [], "double": false, "fuel": {"garbage": 1}, "cost": 7, "line": "refuel", "phase": "fuel", "if_win": null}}, {"code": "build_cheapest", "facts": {"count": 2, "cities": ["Duisburg", "Essen"], "cost": 20, "line": "build cheapest 2", "phase": "build", "if_win": null}}, {"code": "power_max", "facts": {"line": "power max", "phase": "power", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "6", "price": 7, "scrap": null, "fuel": {"garbage": 1}, "fuel_cost": 7, "cities": ["Duisburg", "Essen"], "build_cost": 20, "runs": ["6"], "powered": 1, "income": 22, "cash": 38}], "warnings": [{"code": "cities_unpowered", "facts": {"cities": 2, "powered": 1, "if_win": []}}], "asks": [{"code": "fuel_short", "facts": {"certain": false}}], "open_phases": [], "awaited": false}, "notes": []}]}',0,1,NULL,3,1,3,1,1,15,'{"round": 2, "phase": "auction", "question": "1-2C", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}','<fc8b88f6-930c-4816-a13a-04a1c4478a79@example.org>',NULL,'sent','2027-01-11 09:00:00.010500',1,NULL,'2027-01-11 09:00:00.012900','<p437plwo3cnv3pc7m5rgca3s@practice.invalid>','[6rbwcyxscf34] Test','Test
====

Round 2 · Plant auctions · Step 1

Send your orders for the auctions.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

You have 37 Elektro. Plants 3, 7, 8 and 9
are for sale.

Reply with one order on each line:

  e.g. auction 9 max 12
    Go for plant 9 (1 oil → 1
    city): I raise for you by ones, up
    to 12.

  e.g. auction nothing
    No plant this round.

  e.g. refuel
  e.g. build cheapest 1
  e.g. power max
    To save a wait, you can add orders
    like these for the rest of the round.

If you miss the deadline, a caretaker
plays the rest of the round for you: it
fuels and runs your plants, but does not
expand.

Your orders for round 1 are in.

* You want plant 6 for up to 7 Elektro.
* I do what I can of your orders for
  the auctions, and do not ask you.
* You order the cheapest fuel to run all
  your plants once.
* You connect up to 2 cities, the cheapest
  that you can pay for.
* You run the plants that earn the most,
  burning the cheapest fuel.

What happened
=============

Round 1 · Plant auctions
* The turn order is Ann, Bob, Cat.
* Ann put up plant 4 (2 coal → 1 city)
  at 4. Bob and Cat stayed out. Ann got
  plant 4 for 4 Elektro, its lowest price.
  Plant 13 (no fuel → 1 city) was drawn.
* Bob put up plant 5 (2 coal/oil → 1 city)
  at 5. Cat stayed out. Bob got
  plant 5 for 5 Elektro, its lowest price.
  Plant 18 (no fuel → 2 cities) was drawn.
* Cat put up plant 6 (1 garbage → 1 city)
  at 6. Cat got plant 6 for 6 Elektro, its
  lowest price. Plant 38 (3
  garbage → 7 cities) was drawn.
* With the first plants, the turn order
  becomes Cat, Bob, Ann.

Round 1 · Fuel
* Ann paid 2 Elektro for 2 coal (1+1).
  That leaves 44.
* Bob paid 3 Elektro for 2 coal (1+2).
  That leaves 42.
* Cat paid 7 Elektro for 1 garbage (7).
  That leaves 37.

Round 1 · New cities
* Ann paid 20 Elektro for Duisburg
  (slot 10) and Essen (slot 10 + route 0
  from Duisburg), and has 2 cities. That
  leaves 24.
* Bob paid 20 Elektro for Frankfurt
  am Main (slot 10) and Wiesbaden
  (slot 10 + route 0 from Frankfurt
  am Main), and has 2 cities. That
  leaves 22.
* Cat paid 22 Elektro for Dortmund
  (slot 10) and Münster (slot 10 + route 2
  from Dortmund), and has 2 cities. That
  leaves 15.

Round 1 · Income
* Cat ran plant 6 (1 garbage). Supplying 1
  city earned 22 Elektro.
* Bob ran plant 5 (2 coal). Supplying 1
  city earned 22 Elektro.
* Ann ran plant 4 (2 coal). Supplying 1
  city earned 22 Elektro.
* The market was refilled with 4 coal, 2
  oil, 1 garbage and 1 uranium.
* The highest plant, 38, went under the
  pile. Plant 14 (2
  garbage → 2 cities) was drawn.

Round 2 · Plant auctions
* The turn order is Cat, Bob, Ann.

For your eyes only
* You stayed out of the bidding for
  plant 4: no order of yours named it.
* You stayed out of the bidding for
  plant 5: no order of yours named it.

The position
============

Players, in turn order
* Cat (you): Elektro 37, Cities 2,
  Output 0/1
  Owns plant 6 (1 garbage → 1 city).
  Holds no fuel.
* Bob: Elektro 44, Cities 2, Output 0/1
  Owns plant 5 (2 coal/oil → 1 city).
  Holds no fuel.
* Ann: Elektro 46, Cities 2, Output 0/1
  Owns plant 4 (2 coal → 1 city).
  Holds no fuel.

Output is what the plants give on
the fuel held / with enough fuel. Step 2
begins at 7 cities. The game ends
at 17 cities.

Plants for sale
* Plant 3: 2 oil → 1 city
* Plant 7: 3 oil → 2 cities
* Plant 8: 3 coal → 2 cities
* Plant 9: 1 oil → 1 city

Future plants
* Plant 10: 2 coal → 2 cities
* Plant 13: no fuel → 1 city
* Plant 14: 2 garbage → 2 cities
* Plant 18: no fuel → 2 cities

The pile has 24 cards.

Fuel for sale
* Coal: 1, 1, 1, 2, 2, 2 … (24 in all)
* Oil: 2, 2, 3, 3, 3, 4 … (20 in all)
* Garbage: 7, 7, 7, 8, 8, 8
* Uranium: 12, 14, 16

Prices are for one unit. Each round adds 4
coal, 2 oil, 1 garbage and 1 uranium.

Your cheapest cities
* Düsseldorf: 16 (slot 10 + route 6
  from Dortmund)
* Osnabrück: 17 (slot 10 + route 7
  from Münster)
* Köln: 20 (slot 10 + route 10
  from Dortmund)
* Aachen: 25 (slot 10 + route 15
  from Dortmund)
* Kassel: 28 (slot 10 + route 18
  from Dortmund)
* Saarbrücken: 40 (slot 10 + route 30
  from Dortmund)
* Trier: 40 (slot 10 + route 30
  from Dortmund)
* Mannheim: 41 (slot 10 + route 31
  from Dortmund)

You are in Dortmund and Münster.

Open the map:
http://127.0.0.1:8000/game/iimkuwmj3fc4huzz4razpc5t/1/15

Your private page:
http://127.0.0.1:8000/player/pbk3rkxwidfhsjxgvb2ao6jj

  e.g. help
    Get a list of all the orders.

All the orders, on the web:
http://127.0.0.1:8000/help
','2027-04-11 09:00:00.010500','');
INSERT INTO "notice" VALUES(10,'4qthzr5tshcsporuw32no7br','mail','ann@example.org','Ann',0,'receipt','{"stop": 2, "deadline": "2027-01-13T09:00:00.010500+00:00", "awaited": ["B", "C"], "question": null, "answers": [{"ignored": [], "unclear": [], "receipt": {"seat": "A", "round": 2, "ref": {"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}, "stored": true, "understood": [{"code": "auction", "facts": {"plant": "8", "opening": null, "where": "current", "limit": 12, "after": null, "then_ask": false, "put_up": true, "line": "auction 8 max 12", "phase": "auction", "if_win": null}}, {"code": "else_pass", "facts": {"line": "else pass", "phase": "auction", "if_win": null}}, {"code": "buy", "facts": {"items": [{"count": 3, "fuels": ["coal"], "max_price": null}], "fuel": {"coal": 3}, "cost": 3, "line": "if I win 8: buy 3 coal", "phase": "fuel", "if_win": "8"}}, {"code": "nothing", "facts": {"line": "build nothing", "phase": "build", "if_win": null}}], "replaced": [], "standing": [], "forecasts": [{"plant": "8", "price": 12, "scrap": null, "fuel": {"coal": 3}, "fuel_cost": 3, "cities": [], "build_cost": 0, "runs": null, "powered": null, "income": 0, "cash": 31}, {"plant": null, "price": 0, "scrap": null, "fuel": null, "fuel_cost": 0, "cities": [], "build_cost": 0, "runs": null, "powered": null, "income": 0, "cash": 46}], "warnings": [{"code": "plant_without_fuel", "facts": {"plants": ["4"], "if_win": ["8"]}}], "asks": [{"code": "uncovered", "facts": {"phase": "fuel", "outcomes": ["nothing"]}}, {"code": "fuel_short", "facts": {"certain": false}}], "open_phases": ["power"], "awaited": false}, "notes": []}]}',1,0,NULL,1,1,1,1,1,15,'{"round": 2, "phase": "auction", "question": "1-2A", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}','<22da5026-cb71-4631-9f7e-f393457f5af8@example.org>',NULL,'sent','2027-01-11 09:00:00.014500',1,NULL,'2027-01-11 09:00:00.016100','<4qthzr5tshcsporuw32no7br@practice.invalid>','[rjcm7dk4wtu5] Test','Your orders for round 2 are in.

* You want plant 8 for up to 12 Elektro.
* I do what I can of your orders for
  the auctions, and do not ask you.
* Only if you win plant 8: You order 3
  coal. At today''s prices that is 3
  coal for 3 Elektro.
* You connect no city this round.

Are you sure?
* If you win plant 8: Plant 4 will not
  have the fuel to run.

Your round, if nobody gets in the way
If you win plant 8:

* Plant 8, at most: −12
* Fuel (3 coal): −3
* You then have: 31

When I will still ask you
* If you win no plant: none of
  your orders for buying fuel holds then.
* If you cannot get all your fuel on your
  turn.

You have no orders yet for running plants.
Send them now, or when I ask.

The game is waiting for Bob and Cat.

Deadline: Wed 13 Jan at 09:00 UTC. Time
left: 2 days.

Until your orders are played, you can send
new ones.
','2027-04-11 09:00:00.014500','');
INSERT INTO "notice" VALUES(11,'34qq7wku6xbyuasuv522u2lp','mail','bob@example.org','Bob',0,'confirm','{"stop": 2, "deadline": "2027-01-13T09:00:00.010500+00:00", "awaited": ["B", "C"], "question": {"id": "1-2B", "seat": "B", "round": 2, "phase": "auction", "kind": "orders", "facts": {"on_turn": false, "running": null, "must_buy": false, "must_scrap": false, "unmet": []}, "ref": {"round": 2, "phase": "auction", "question": "1-2B", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}}, "code": "342AW437GF", "orders": ["auction nothing"], "sender": null, "alias": false}',1,0,'2027-01-11 09:00:00.017700',2,1,2,1,1,15,'{"round": 2, "phase": "auction", "question": "1-2B", "minimums": {"3": 3, "7": 7, "8": 8, "9": 9, "10": 10, "13": 13, "14": 14, "18": 18}}','<f36e9591-f608-44e6-8de5-675e9d1ec39d@example.org>',NULL,'sent','2027-01-11 09:00:00.017700',1,NULL,'2027-01-11 09:00:00.019300','<34qq7wku6xbyuasuv522u2lp@practice.invalid>','[4qiptwufxd5p] Test','I got a message in your name, but it does
not show for certain that it is yours, or
which mail it answers. It does not count
until you confirm it. It said:

  “auction nothing”

  e.g. confirm 342AW437GF
    If that was you, reply with this line.

If it was not you, do nothing.
','2027-04-11 09:00:00.017700','');
CREATE TABLE person (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	language VARCHAR NOT NULL, 
	timezone VARCHAR, 
	power_max BOOLEAN NOT NULL, 
	ask_never BOOLEAN NOT NULL, 
	stopped BOOLEAN NOT NULL, 
	erased BOOLEAN NOT NULL, 
	page_token VARCHAR NOT NULL, 
	stop_token VARCHAR NOT NULL, 
	on_time INTEGER NOT NULL, 
	late INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	CONSTRAINT pk_person PRIMARY KEY (id), 
	CONSTRAINT uq_person_page_token UNIQUE (page_token), 
	CONSTRAINT uq_person_stop_token UNIQUE (stop_token)
);
INSERT INTO "person" VALUES(1,'Ann','en',NULL,0,0,0,0,'dbpdmgbs2h37henq7m45q2m7','q2z6ldaa2b3aenhdhoap5vsz',2,0,0);
INSERT INTO "person" VALUES(2,'Bob','en',NULL,0,0,0,0,'y37hr4fyyitl3m5kc3tcey3n','6gufof5isao7u4i3d7deqr4q',1,0,0);
INSERT INTO "person" VALUES(3,'Cat','en',NULL,0,0,0,0,'pbk3rkxwidfhsjxgvb2ao6jj','muithrlfbvopzmnvpkyfj5d4',1,0,0);
CREATE TABLE seat (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	letter VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	person_id INTEGER, 
	bot VARCHAR, 
	tenure INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	bot_secret VARCHAR NOT NULL, 
	offered BOOLEAN NOT NULL, 
	awaited BOOLEAN NOT NULL, 
	reported INTEGER, 
	misses INTEGER NOT NULL, 
	bank_spent INTEGER NOT NULL, 
	extended INTEGER NOT NULL, 
	absences JSON NOT NULL, 
	CONSTRAINT pk_seat PRIMARY KEY (id), 
	CONSTRAINT fk_seat_game_id FOREIGN KEY(game_id) REFERENCES game (id), 
	CONSTRAINT fk_seat_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT uq_seat_game_id_letter UNIQUE (game_id, letter), 
	CONSTRAINT uq_seat_key UNIQUE ("key")
);
INSERT INTO "seat" VALUES(1,1,'A','Ann',1,NULL,1,'rjcm7dk4wtu5','sdaew3ypgz7p4jzvhcjted24',0,0,15,0,0,0,'[]');
INSERT INTO "seat" VALUES(2,1,'B','Bob',2,NULL,1,'4qiptwufxd5p','kr4nuxgmjeypi4ys36mwvrwp',0,1,15,0,0,0,'[]');
INSERT INTO "seat" VALUES(3,1,'C','Cat',3,NULL,1,'6rbwcyxscf34','cllipbl3lqurfa5k6m67znyq',0,1,15,0,0,0,'[]');
CREATE TABLE setting (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_setting PRIMARY KEY (id), 
	CONSTRAINT uq_setting_name UNIQUE (name)
);
INSERT INTO "setting" VALUES(1,'worker','{"at": "2027-01-11T09:00:00.017200+00:00", "constant": false}');
CREATE TABLE tournament (
	id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	folded_name VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	moderator_id INTEGER, 
	"plan" JSON NOT NULL, 
	seed VARCHAR NOT NULL, 
	forum VARCHAR, 
	thread VARCHAR, 
	post_id INTEGER, 
	post_stale BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT pk_tournament PRIMARY KEY (id), 
	CONSTRAINT fk_tournament_moderator_id FOREIGN KEY(moderator_id) REFERENCES account (id), 
	CONSTRAINT uq_tournament_folded_name UNIQUE (folded_name), 
	CONSTRAINT uq_tournament_token UNIQUE (token)
);
CREATE INDEX ix_address_person_id ON address (person_id);
CREATE INDEX ix_confirmation_person_id ON confirmation (person_id);
CREATE INDEX ix_game_deadline ON game (deadline);
CREATE INDEX ix_game_due_at ON game (due_at);
CREATE INDEX ix_game_forum ON game (forum);
CREATE INDEX ix_game_held_since ON game (held_since);
CREATE INDEX ix_game_moderator_id ON game (moderator_id);
CREATE INDEX ix_game_status ON game (status);
CREATE INDEX ix_logentry_game_id ON logentry (game_id);
CREATE INDEX ix_seat_offered ON seat (offered);
CREATE INDEX ix_seat_person_id ON seat (person_id);
CREATE INDEX ix_alert_game_id ON alert (game_id);
CREATE INDEX ix_alert_open ON alert (open);
CREATE INDEX ix_message_expires_at ON message (expires_at);
CREATE INDEX ix_message_game_id ON message (game_id);
CREATE INDEX ix_message_lane ON message (lane, state, arrived_at);
CREATE INDEX ix_message_person_id ON message (person_id);
CREATE INDEX ix_message_queue ON message (state, arrived_at, id);
CREATE INDEX ix_message_sender ON message (sender, arrived_at);
CREATE INDEX ix_notice_expires_at ON notice (expires_at);
CREATE INDEX ix_notice_game ON notice (game_id, state);
CREATE INDEX ix_notice_keyless_at ON notice (keyless_at);
CREATE INDEX ix_notice_person_id ON notice (person_id);
CREATE INDEX ix_notice_queue ON notice (state, channel, priority, id);
CREATE INDEX ix_notice_recipient ON notice (recipient, created_at);
CREATE INDEX ix_notice_seat_id ON notice (seat_id);
CREATE INDEX ix_notice_sent ON notice (channel, sent_at);
CREATE INDEX ix_tournament_moderator_id ON tournament (moderator_id);
CREATE INDEX ix_tournament_status ON tournament (status);
CREATE INDEX ix_entry_person_id ON entry (person_id);
CREATE INDEX ix_heattable_game_id ON heattable (game_id);
CREATE INDEX ix_loginattempt_client ON loginattempt (client);
CREATE INDEX ix_loginattempt_name ON loginattempt (name);
COMMIT;
