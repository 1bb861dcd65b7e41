BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('format_1');
CREATE TABLE changes (
	code VARCHAR(8) NOT NULL, 
	revision INTEGER NOT NULL, 
	number INTEGER, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, revision), 
	CONSTRAINT one_move_per_number UNIQUE (code, number)
);
INSERT INTO "changes" VALUES('QZKM2M',0,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"e3e35fcee4cb683c1a2f302dcf563ac6b477857dd9223b1c3183356a37a54848"},{}],"host_key":"13be313a504917d7d6725cc5b97f7da5e2c6bdc39cdacbe31135d85d3ab821e9"}}');
INSERT INTO "changes" VALUES('QZKM2M',1,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"e3e35fcee4cb683c1a2f302dcf563ac6b477857dd9223b1c3183356a37a54848"},{"name":"Max","avatar":"fox","key":"e832e3bc5e1c553fedca6b4bd465730bc19fc8601eb1fcb80ac6c2cbee89e582"}],"host_key":"13be313a504917d7d6725cc5b97f7da5e2c6bdc39cdacbe31135d85d3ab821e9","started":true},"notice":{"key":"table-joined","args":{"name":"Max"}}}');
INSERT INTO "changes" VALUES('QZKM2M',2,1,'{"played":{"number":1,"seat":0,"move":"a7","id":"m0"}}');
INSERT INTO "changes" VALUES('QZKM2M',3,NULL,'{"played":{"number":2,"seat":1,"move":"d7","id":"m1"}}');
INSERT INTO "changes" VALUES('QZKM2M',4,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"e3e35fcee4cb683c1a2f302dcf563ac6b477857dd9223b1c3183356a37a54848"},{"name":"Max","avatar":"fox","key":"e832e3bc5e1c553fedca6b4bd465730bc19fc8601eb1fcb80ac6c2cbee89e582"}],"host_key":"13be313a504917d7d6725cc5b97f7da5e2c6bdc39cdacbe31135d85d3ab821e9","started":true,"offer":{"kind":"take_back","seat":1,"waiting":[0]}},"notice":{"key":"table-asked-take-back","args":{"player":1}}}');
INSERT INTO "changes" VALUES('QZKM2M',5,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"e3e35fcee4cb683c1a2f302dcf563ac6b477857dd9223b1c3183356a37a54848"},{"name":"Max","avatar":"fox","key":"e832e3bc5e1c553fedca6b4bd465730bc19fc8601eb1fcb80ac6c2cbee89e582"}],"host_key":"13be313a504917d7d6725cc5b97f7da5e2c6bdc39cdacbe31135d85d3ab821e9","started":true},"back_to":1,"notice":{"key":"table-took-back","args":{"player":1}}}');
INSERT INTO "changes" VALUES('QZKM2M',6,2,'{"played":{"number":2,"seat":1,"move":"d7","id":"m2"}}');
INSERT INTO "changes" VALUES('M5GZX4',0,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"2a91e19cec6d67250f262d741543f1404682aec6b024232306c551d53fdb3d9e"},{"name":"Max","key":"24015cffb6190f4adf87fd4dd6fc1fd26efc5254ca45e560cc69091a40bedf59"},{"name":"Zoe","key":"d9aa1aec864f3738ea7771d3448856410655e97460a8c9079d9a8c8164c4c949"}],"host_key":"13252373715b8745f071e14105a46e2311a93893c1931c8670c418fe72a606f5","started":true,"pace":"slow"}}');
INSERT INTO "changes" VALUES('M5GZX4',1,1,'{"played":{"number":1,"seat":0,"move":"bid 0","id":"m3"}}');
INSERT INTO "changes" VALUES('M5GZX4',2,2,'{"played":{"number":2,"seat":1,"move":"bid 0","id":"m4"}}');
INSERT INTO "changes" VALUES('M5GZX4',3,3,'{"played":{"number":3,"seat":2,"move":"bid 0","id":"m5"}}');
INSERT INTO "changes" VALUES('M5GZX4',4,4,'{"played":{"number":4,"seat":0,"move":"5D","id":"m6"}}');
INSERT INTO "changes" VALUES('M5GZX4',5,5,'{"played":{"number":5,"seat":1,"move":"3D","id":"m7"}}');
INSERT INTO "changes" VALUES('3GS2Z6',0,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"1fe94e84f2beb579744813f1b441bc3ebb42cd5fecd2ad768323cb5db4b9e851"},{"bot":"easy"}],"host_key":"402c35ecd70bb22cf1342e1e6f245ad56bd6164d985b1c58104822d4134d1830","started":true}}');
INSERT INTO "changes" VALUES('3GS2Z6',1,1,'{"played":{"number":1,"seat":0,"move":"roll","id":"m8","dice":[5,2]}}');
INSERT INTO "changes" VALUES('3GS2Z6',2,2,'{"played":{"number":2,"seat":1,"move":"roll","dice":[2,1]}}');
INSERT INTO "changes" VALUES('3GS2Z6',3,3,'{"played":{"number":3,"seat":0,"move":"roll","id":"m9","dice":[1,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',4,4,'{"played":{"number":4,"seat":1,"move":"roll","dice":[2,4]}}');
INSERT INTO "changes" VALUES('3GS2Z6',5,5,'{"played":{"number":5,"seat":0,"move":"roll","id":"m10","dice":[2,1]}}');
INSERT INTO "changes" VALUES('3GS2Z6',6,6,'{"played":{"number":6,"seat":1,"move":"roll","dice":[3,3]}}');
INSERT INTO "changes" VALUES('3GS2Z6',7,7,'{"played":{"number":7,"seat":0,"move":"roll","id":"m11","dice":[5,2]}}');
INSERT INTO "changes" VALUES('3GS2Z6',8,8,'{"played":{"number":8,"seat":1,"move":"roll","dice":[1,2]}}');
INSERT INTO "changes" VALUES('3GS2Z6',9,9,'{"played":{"number":9,"seat":0,"move":"roll","id":"m12","dice":[6,3]}}');
INSERT INTO "changes" VALUES('3GS2Z6',10,10,'{"played":{"number":10,"seat":1,"move":"roll","dice":[5,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',11,11,'{"played":{"number":11,"seat":0,"move":"roll","id":"m13","dice":[6,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',12,12,'{"played":{"number":12,"seat":1,"move":"roll","dice":[2,2]}}');
INSERT INTO "changes" VALUES('3GS2Z6',13,13,'{"played":{"number":13,"seat":0,"move":"roll","id":"m14","dice":[4,2]}}');
INSERT INTO "changes" VALUES('3GS2Z6',14,14,'{"played":{"number":14,"seat":1,"move":"roll","dice":[4,3]}}');
INSERT INTO "changes" VALUES('3GS2Z6',15,15,'{"played":{"number":15,"seat":0,"move":"roll","id":"m15","dice":[6,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',16,16,'{"played":{"number":16,"seat":1,"move":"roll","dice":[4,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',17,17,'{"played":{"number":17,"seat":0,"move":"roll","id":"m16","dice":[2,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',18,18,'{"played":{"number":18,"seat":1,"move":"roll","dice":[5,5]}}');
INSERT INTO "changes" VALUES('3GS2Z6',19,19,'{"played":{"number":19,"seat":0,"move":"roll","id":"m17","dice":[2,5]}}');
INSERT INTO "changes" VALUES('3GS2Z6',20,20,'{"played":{"number":20,"seat":1,"move":"roll","dice":[2,3]}}');
INSERT INTO "changes" VALUES('3GS2Z6',21,21,'{"played":{"number":21,"seat":1,"move":"roll","dice":[3,6]}}');
INSERT INTO "changes" VALUES('3GS2Z6',22,22,'{"played":{"number":22,"seat":1,"move":"roll","dice":[6,4]}}');
INSERT INTO "changes" VALUES('3GS2Z6',23,23,'{"played":{"number":23,"seat":1,"move":"roll","dice":[3,1]}}');
INSERT INTO "changes" VALUES('3GS2Z6',24,24,'{"played":{"number":24,"seat":1,"move":"roll","dice":[3,4]}}');
INSERT INTO "changes" VALUES('3GS2Z6',25,25,'{"played":{"number":25,"seat":1,"move":"roll","dice":[5,1]}}');
INSERT INTO "changes" VALUES('7B3565',0,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"355299e75dfdf5aa16bf9ab7d2e5704b3ec6337549ca9551b72fb8a2de8e1172"},{"name":"Max","key":"0518a5121b9ab53499e6870afea9c20d899ce6365dcc3cceabb29f4a2462f146"},{"name":"Zoe","key":"7aadea782f713c71c7c3e2a6a4e02f2515bc78f2e4144bfb3771d88634b98d21"},{"name":"Ida","key":"868927337cde3b0d188200f500dc798f5c8fcab0b139e4dfb29e1fd9d4454d7c"}],"host_key":"6fe20175d2bc7695cab836f9d360c97abeff616bdfa4325203d7f3122aa30e54","started":true}}');
INSERT INTO "changes" VALUES('7B3565',1,1,'{"played":{"number":1,"seat":0,"move":"contract tricks","id":"m18"}}');
INSERT INTO "changes" VALUES('7B3565',2,2,'{"played":{"number":2,"seat":0,"move":"4C","id":"m19"}}');
INSERT INTO "changes" VALUES('7B3565',3,NULL,'{"sitting":{"seats":[{"name":"Ola","key":"355299e75dfdf5aa16bf9ab7d2e5704b3ec6337549ca9551b72fb8a2de8e1172"},{"name":"Max","key":"0518a5121b9ab53499e6870afea9c20d899ce6365dcc3cceabb29f4a2462f146"},{"name":"Zoe","key":"7aadea782f713c71c7c3e2a6a4e02f2515bc78f2e4144bfb3771d88634b98d21"},{"name":"Ida","key":"868927337cde3b0d188200f500dc798f5c8fcab0b139e4dfb29e1fd9d4454d7c"}],"host_key":"6fe20175d2bc7695cab836f9d360c97abeff616bdfa4325203d7f3122aa30e54","started":true,"ending":{"how":"resigned","seat":1}}}');
CREATE TABLE tables (
	code VARCHAR(8) NOT NULL, 
	origin TEXT NOT NULL, 
	changed DOUBLE NOT NULL, 
	due DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('QZKM2M','{"game":"morris","rules_version":1,"players":2,"rules":{"diagonals":true,"flying":true},"seed":"vOrJHkhbxcjStS1+JsgQ3mJoo2SwvNRiLBAPoYx9yKM=","dice":[],"decks":[]}',1.7981660618285768032e+09,NULL);
INSERT INTO "tables" VALUES('M5GZX4','{"game":"elevator","rules_version":1,"players":3,"rules":{"hands":null,"must_trump":true},"seed":"QY6Q+MQCW56UMzT1RxbHwcn5cIVwLlFBP3QeGBKbWhY=","dice":[],"decks":[["5D","3D","QS","4S","7C","AS","6D","9H","5H","5S","KS","6S","QH","TH","TD","4D","QD","7S","JD","AC","8D","9S","JS","4H","AH","KC","4C","2H","JH","8H","JC","9C","KD","2S","3S","8C","KH","3H","7D","8S","TS","5C","3C","TC","7H","QC","6H","6C","2D","9D","AD"]]}',1.79816606308800578124e+09,NULL);
INSERT INTO "tables" VALUES('3GS2Z6','{"game":"goose","rules_version":1,"players":2,"rules":{"trap":"rescue"},"seed":"Vk1USsdn/F/vQRwW6ziRvzM8ilP5Zvq2dsE+QnCseiM=","dice":[],"decks":[]}',1.79816606437935590746e+09,NULL);
INSERT INTO "tables" VALUES('7B3565','{"game":"barbu","rules_version":1,"players":4,"rules":{"rounds":4,"early_end":false},"seed":"HEdQrwy3x9kF7Z7y8AQY9HiXtpC8gBgcCDMGtTG3ApE=","dice":[],"decks":[["QH","9H","QD","JS","7S","7H","8S","9C","3S","8H","7D","JD","6S","4S","9D","3D","TH","2D","KD","8C","2S","2C","AD","4H","JC","KC","6D","5D","QS","5S","AH","KH","4D","AS","TS","7C","6C","3H","3C","5H","JH","KS","QC","8D","9S","6H","5C","4C","AC","TD","2H","TC"]]}',1.79816606441896915434e+09,NULL);
CREATE INDEX ix_tables_changed ON tables (changed);
CREATE INDEX ix_tables_due ON tables (due);
COMMIT;
