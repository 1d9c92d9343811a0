BEGIN TRANSACTION;
CREATE TABLE aliases (
    ledger_id INTEGER NOT NULL,
    phrase TEXT NOT NULL,
    term TEXT NOT NULL,
    PRIMARY KEY (ledger_id, phrase)
);
INSERT INTO "aliases" VALUES(104506390505416,'kids','{"field":"category","name":"kids","values":["kids"],"category":"kids"}');
INSERT INTO "aliases" VALUES(104506390505416,'entertainment','{"field":"category","name":"fun","values":["fun"],"category":"fun"}');
INSERT INTO "aliases" VALUES(104506390505416,'fun','{"field":"category","name":"fun","values":["fun"],"category":"fun"}');
CREATE TABLE asset_contents (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (ledger_id, id)
);
INSERT INTO "asset_contents" VALUES(104506390505416,98137075173499,X'446174652C4465736372697074696F6E2C416D6F756E740A323032362D30332D30322C5341494E53425552595320532F4D4B545320303431322C2D34322E31300A323032362D30332D30332C5041594D454E54205448414E4B20594F552C3135302E30300A323032362D30332D30342C515555584C59204C54442C2D31332E30300A323032362D30332D31302C434849504F544C452032323331204C4F4E444F4E2C2D32332E34300A323032362D30332D31302C535441524255434B5320383839204C4F4E444F4E2C2D31372E30300A');
INSERT INTO "asset_contents" VALUES(104506390505416,133796848786875,X'4F46584845414445523A3130300A3C4F46583E3C42414E4B4D534753525356313E3C53544D5454524E52533E3C53544D5452533E3C4355524445463E4742500A3C42414E4B4143435446524F4D3E3C4143435449443E30303030343332313C41434354545950453E434845434B494E473C2F42414E4B4143435446524F4D3E3C42414E4B5452414E4C4953543E0A3C53544D5454524E3E3C54524E545950453E44454249543C4454504F535445443E32303236303330353C54524E414D543E2D35352E30303C46495449443E313C4E414D453E42524954495348204741533C2F53544D5454524E3E0A3C53544D5454524E3E3C54524E545950453E44454249543C4454504F535445443E32303236303330363C54524E414D543E2D31302E39393C46495449443E323C4E414D453E4E4554464C49582E434F4D3C2F53544D5454524E3E0A3C2F42414E4B5452414E4C4953543E3C2F53544D5452533E3C2F53544D5454524E52533E3C2F42414E4B4D534753525356313E3C2F4F46583E0A');
INSERT INTO "asset_contents" VALUES(108954973875812,72115301451176,X'546865206C6561736520656E647320696E204A756E652E0A');
INSERT INTO "asset_contents" VALUES(108954973875812,75154762936064,X'446174652C4465736372697074696F6E2C416D6F756E740A323032362D30332D30332C53414645574159202331323334204F414B4C414E442043412C2D34382E31350A323032362D30332D30352C5348454C4C204F494C20353532312C2D33352E30300A323032362D30332D30362C434146C389205A4FC38B2C2D362E32350A');
INSERT INTO "asset_contents" VALUES(108954973875812,28048082732422,X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000000C49444154789C6360181E000000C80001AD4076220000000049454E44AE426082');
INSERT INTO "asset_contents" VALUES(108954973875812,24217154455713,X'89504E470D0A1A0A0000000D49484452000000080000000808020000004B6D29DC0000001249444154789C636464C00E9870880F52090007CF0011FDD8E3CA0000000049454E44AE426082');
INSERT INTO "asset_contents" VALUES(79846149159100,114429412736122,X'446174652C4465736372697074696F6E2C416D6F756E740A323032362D30332D30332C53414645574159202331323334204F414B4C414E442043412C2D34382E31350A323032362D30332D30352C5348454C4C204F494C20353532312C2D33352E30300A323032362D30332D30362C434146C389205A4FC38B2C2D362E32350A');
INSERT INTO "asset_contents" VALUES(75872791605127,88709511823628,X'446174652C4465736372697074696F6E2C416D6F756E740A30312F30312F323032362C4C49444C2C2D31302E30300A30312F30322F323032362C4C49444C2C2D32302E30300A30312F30332F323032362C4C49444C2C2D33302E30300A');
INSERT INTO "asset_contents" VALUES(95569279979093,109263197532696,X'446174652C4465736372697074696F6E2C416D6F756E740A323032362D30332D30332C53414645574159202331323334204F414B4C414E442043412C2D34382E31350A323032362D30332D30352C5348454C4C204F494C20353532312C2D33352E30300A323032362D30332D30362C434146C389205A4FC38B2C2D362E32350A');
CREATE TABLE assets (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);
INSERT INTO "assets" VALUES(104506390505416,98137075173499,'{"id":98137075173499,"type":"statement","name":"current.csv","created_at":"2026-03-10T12:00:00Z","summary":"my Barclays Visa","media_type":"text/csv","size":208,"import_id":63864266005333}');
INSERT INTO "assets" VALUES(104506390505416,133796848786875,'{"id":133796848786875,"type":"statement","name":"later.ofx","created_at":"2026-03-10T12:00:00Z","summary":"2 transactions imported","media_type":"text/csv","size":382,"import_id":107299541428011}');
INSERT INTO "assets" VALUES(108954973875812,72115301451176,'{"id":72115301451176,"type":"document","name":"lease.txt","created_at":"2026-03-10T12:00:00Z","summary":"the lease #flat","tags":["flat"],"media_type":"text/csv","size":24}');
INSERT INTO "assets" VALUES(108954973875812,61077063478404,'{"id":61077063478404,"type":"link","name":"example.com/warranty","created_at":"2026-03-10T12:00:00Z","url":"https://example.com/warranty"}');
INSERT INTO "assets" VALUES(108954973875812,75154762936064,'{"id":75154762936064,"type":"statement","name":"card.csv","created_at":"2026-03-10T12:00:00Z","summary":"3 transactions imported","media_type":"text/csv","size":128,"import_id":26349199863055}');
INSERT INTO "assets" VALUES(108954973875812,28048082732422,'{"id":28048082732422,"type":"receipt","name":"photo-2026-03-10.jpg","created_at":"2026-03-10T12:00:00Z","summary":"For Walgreens · health","media_type":"image/jpeg","size":69,"entry_id":33554432}');
INSERT INTO "assets" VALUES(108954973875812,24217154455713,'{"id":24217154455713,"type":"receipt","name":"photo-2026-03-10.jpg","created_at":"2026-03-10T12:00:00Z","media_type":"image/jpeg","size":75}');
INSERT INTO "assets" VALUES(79846149159100,114429412736122,'{"id":114429412736122,"type":"statement","name":"card.csv","created_at":"2026-03-18T12:00:00Z","summary":"3 transactions imported","media_type":"text/csv","size":128,"import_id":19029889214202}');
INSERT INTO "assets" VALUES(75872791605127,88709511823628,'{"id":88709511823628,"type":"statement","name":"unclear.csv","created_at":"2026-03-18T12:00:00Z","media_type":"text/csv","size":93}');
INSERT INTO "assets" VALUES(95569279979093,109263197532696,'{"id":109263197532696,"type":"statement","name":"card.csv","created_at":"2026-03-18T12:00:00Z","summary":"3 transactions imported","media_type":"text/csv","size":128,"import_id":34162733054473}');
CREATE TABLE budget_marks (
    ledger_id INTEGER NOT NULL,
    categories TEXT NOT NULL,
    first_day TEXT NOT NULL,
    percent INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, categories)
);
INSERT INTO "budget_marks" VALUES(104506390505416,'dining','2026-02-25',80);
CREATE TABLE budgets (
    ledger_id INTEGER NOT NULL,
    categories TEXT NOT NULL, -- joined by commas; empty for all spending
    budget TEXT NOT NULL, -- JSON
    PRIMARY KEY (ledger_id, categories)
);
INSERT INTO "budgets" VALUES(104506390505416,'','{"name":"","categories":[],"limit":{"minor":250000,"currency":"GBP"}}');
INSERT INTO "budgets" VALUES(104506390505416,'home,pets','{"name":"home and pets","categories":["home","pets"],"limit":{"minor":40000,"currency":"GBP"}}');
INSERT INTO "budgets" VALUES(104506390505416,'dining','{"name":"dining","categories":["dining"],"limit":{"minor":11000,"currency":"GBP"}}');
CREATE TABLE cache (
    key TEXT PRIMARY KEY,
    ledger_id INTEGER NOT NULL,
    value TEXT NOT NULL,
    expires_at REAL NOT NULL, -- in message time
    sweep_at REAL NOT NULL -- in wall-clock time
);
INSERT INTO "cache" VALUES('conversation:101',104506390505416,'{"queries":[{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-25","end":"2026-03-24","grain":"month"}},{"operation":"list","selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-01-01","end":"2026-12-31","grain":"year"},"period_named":true},{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"},"period_named":true}],"shown":{"1":{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","tags":["bulk"],"id":23068672,"message_id":52},"2":{"date":"2026-03-02","kind":"expense","money":{"minor":4210,"currency":"GBP"},"merchant":"Sainsbury''s","category":"groceries","account":"Barclays Visa","original":"SAINSBURYS S/MKTS 0412","id":33554432,"import_id":63864266005333},"3":{"date":"2026-02-20","kind":"expense","money":{"minor":6120,"currency":"GBP"},"merchant":"Tesco","category":"groceries","id":7340032,"message_id":22}},"shown_by_query":true,"last_reply":"d7hxFOiX3Fsl","turns":[{"said":"how much on dining?","understood":"dining for this month"},{"said":"show groceries this year","understood":"groceries for this year (list)"},{"said":"dining last month","understood":"dining for last month"}],"conversation_id":66636948572829,"entities":[{"type":"category","name":"dining"},{"type":"merchant","name":"Costco"},{"type":"merchant","name":"Sainsbury''s"},{"type":"merchant","name":"Tesco"},{"type":"category","name":"groceries"}],"recalled":[117215608079065]}',1773835800.0,4.95223199013521099077e+09);
INSERT INTO "cache" VALUES('conversation:102',108954973875812,'{"queries":[{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}],"last_reply":"PCcyi73-q7BK","turns":[{"said":"I''m in Lisbon until Sunday, use euros","understood":"kept a memory"},{"said":"how much on groceries?","understood":"groceries for all time"}],"conversation_id":135801341543958,"entities":[{"type":"category","name":"groceries"}],"assets":[{"id":75154762936064,"type":"statement","name":"card.csv","summary":"3 transactions imported","import_id":26349199863055}]}',1773835800.0,4.95223199364209175094e+09);
INSERT INTO "cache" VALUES('conversation:-100:101',84300802362769,'{"queries":[{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}],"last_reply":"4-R17_Oe2jAP","turns":[{"said":"how much did we spend on groceries?","understood":"groceries for this month"}],"conversation_id":61541421023527,"entities":[{"type":"category","name":"groceries"}]}',1773835800.0,4.95223199574033737203e+09);
INSERT INTO "cache" VALUES('conversation:-100:102',84300802362769,'{"queries":[{"selection":{"narrowing":[{"field":"payer","name":"Bob","values":["Bob"]}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}],"last_reply":"zh734mYCfSZ4","turns":[{"said":"how much did I spend?","understood":"all spending paid by Bob for this month"}],"conversation_id":90709388196648,"entities":[{"type":"payer","name":"Bob"}]}',1773835800.0,4.95223199572841835027e+09);
INSERT INTO "cache" VALUES('conversation:103',96270104532548,'{"last_reply":"tT0d7ENJHReW"}',1773835800.0,4952231997.9189);
INSERT INTO "cache" VALUES('conversation:103:-1',96270104532548,'{"queries":[{"period":{"start":"2026-03-09","end":"2026-03-15","grain":"week"},"period_named":true}]}',1773835800.0,4.95223199692561817175e+09);
INSERT INTO "cache" VALUES('conversation:104',79846149159100,'{"shown":{"1":{"date":"2026-03-17","kind":"expense","money":{"minor":2000,"currency":"EUR"},"category":"transport","note":"taxi","home":{"minor":2306,"currency":"USD"},"id":3145728,"message_id":233}},"focus":1,"about_rows":true,"last_reply":"vUoLlSuzpjXQ","turns":[{"said":"lunch 12.50","understood":"logged lunch"},{"said":"taxi 20 euros yesterday","understood":"logged taxi"}],"conversation_id":112189705907321,"entities":[{"type":"category","name":"transport"},{"type":"category","name":"dining"}]}',1773835800.0,4.95223199796920776367e+09);
INSERT INTO "cache" VALUES('conversation:105',75872791605127,'{"pending":{"question":"This file''s dates can be read in two ways.\n\nMonth first:\n2 Jan 2026 · €20.00 out · LIDL\n3 Jan 2026 · €30.00 out · LIDL\n\nDay first:\n1 Feb 2026 · €20.00 out · LIDL\n1 Mar 2026 · €30.00 out · LIDL\n\nWhich is right? I''ll remember it for files like this one.","options":[{"label":"Month first","intent":{"intent":"ImportHeld","file_id":95967897967403,"size":93,"name":"unclear.csv","answers":[["9bf87c920b3d:date order","month first"]]}},{"label":"Day first","intent":{"intent":"ImportHeld","file_id":95967897967403,"size":93,"name":"unclear.csv","answers":[["9bf87c920b3d:date order","day first"]]}}]},"last_reply":"P-bKWgQbevvK"}',1773835800.0,4.95223199801706409454e+09);
INSERT INTO "cache" VALUES('conversation:106',23860787198224,'{"shown":{"1":{"date":"2026-02-10","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":245}},"focus":1,"about_rows":true,"pending":{"question":"Nothing mentions tacos. Did you mean dining for last month?","options":[{"label":"Yes","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-01","end":"2026-02-28","grain":"month"},"period_named":true}}},{"label":"No","intent":{"intent":"Clear","after_wrong_guess":true}}]},"last_reply":"S332PFUex0py","turns":[{"said":"lunch 9 on February 10","understood":"logged lunch"}],"conversation_id":123000618098303,"entities":[{"type":"category","name":"dining"}]}',1773835800.0,4.95223199807327175156e+09);
INSERT INTO "cache" VALUES('conversation:107',104420728584349,'{"pending":{"question":"How much was flowers?","awaiting_amount":{"entries":[{"category":"gifts","note":"flowers"}]}},"last_reply":"ydZl7aQkYBwL"}',1773835800.0,4.9522319981132755279e+09);
INSERT INTO "cache" VALUES('conversation:108',52364602062368,'{"shown":{"1":{"date":"2026-03-18","kind":"expense","money":{"minor":400,"currency":"CHF"},"category":"coffee","note":"coffee","id":3145728,"message_id":259},"2":{"date":"2026-03-18","kind":"expense","money":{"minor":350,"currency":"CHF"},"category":"dining","note":"bagel","id":3145729,"message_id":259}},"about_rows":true,"pending":{"question":"Should I delete 2 entries:\n1. CHF 4.00 · coffee · today\n2. CHF 3.50 · bagel · dining · today","options":[{"label":"Yes","intent":{"intent":"Amend","ids":[3145728,3145729],"verb":"delete","doubtful":true,"confirmed":true}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}]},"last_reply":"X47DxPCRlhSG","turns":[{"said":"coffee 4 and bagel 3.50","understood":"logged coffee, bagel"}],"conversation_id":28271746660746,"entities":[{"type":"category","name":"coffee"},{"type":"category","name":"dining"}]}',1773835800.0,4.95223199817552757256e+09);
INSERT INTO "cache" VALUES('conversation:109',58962002279555,'{"pending":{"question":"Should I budget CHF 400.00 a month for dining?","options":[{"label":"Yes","intent":{"intent":"Confirmed","wish":{"intent":"SetBudgets","limits":[{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}],"amount":"400"}]},"words":"Set a budget of 400 for dining."}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}]},"last_reply":"LPuzrD0JTsAs"}',1773835800.0,4.95223199823492145517e+09);
INSERT INTO "cache" VALUES('conversation:110',3475508325937,'{"shown":{"1":{"date":"2026-03-18","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":273}},"focus":1,"about_rows":true,"last_reply":"ciYatezVkm9_","turns":[{"said":"lunch 9","understood":"logged lunch"},{"said":"always leave out dining","understood":"kept a memory"}],"conversation_id":83316627823086,"entities":[{"type":"category","name":"dining"}],"undo":{"intent":"DeleteMemories","ids":[33023223459702]}}',1773835800.0,4.95223199829189300548e+09);
INSERT INTO "cache" VALUES('conversation:111',129191624461825,'{"shown":{"1":{"date":"2026-03-18","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":281}},"focus":1,"about_rows":true,"last_reply":"FP4AgiMr6eFN","turns":[{"said":"lunch 9","understood":"logged lunch"},{"said":"Netflix 15.49 every month on the 20th","understood":"set a schedule"}],"conversation_id":7495566962598,"entities":[{"type":"category","name":"dining"}],"undo":{"intent":"StopSchedules","ids":[44032125807302]}}',1773835800.0,4.95223199834808540343e+09);
INSERT INTO "cache" VALUES('conversation:112',95569279979093,'{"shown":{"1":{"date":"2026-03-03","kind":"expense","money":{"minor":4000,"currency":"CHF"},"merchant":"Safeway","category":"groceries","id":3145728,"message_id":289}},"focus":1,"about_rows":true,"pending":{"question":"Are these the same?\nYou typed: CHF 40.00 · Safeway · groceries · Tue 3 Mar\nThe statement: CHF 48.15 · Safeway · groceries · Tue 3 Mar","options":[{"label":"Yes","intent":{"intent":"SettleLikeness","ends":{"likenesses":[{"typed_id":3145728,"imported_id":4194304,"question":"Are these the same?\nYou typed: CHF 40.00 · Safeway · groceries · Tue 3 Mar\nThe statement: CHF 48.15 · Safeway · groceries · Tue 3 Mar"}]},"same":true}},{"label":"No","intent":{"intent":"SettleLikeness","ends":{"likenesses":[{"typed_id":3145728,"imported_id":4194304,"question":"Are these the same?\nYou typed: CHF 40.00 · Safeway · groceries · Tue 3 Mar\nThe statement: CHF 48.15 · Safeway · groceries · Tue 3 Mar"}]},"same":false}}]},"last_reply":"Nluiqp7RX6_k","turns":[{"said":"40 at Safeway on March 3","understood":"logged Safeway"}],"conversation_id":50307336426779,"entities":[{"type":"merchant","name":"Safeway"}]}',1773835800.0,4.95223199840787124638e+09);
INSERT INTO "cache" VALUES('conversation:114',34902475563474,'{"pending":{"question":"Should I log CHF 9.00 · lunch · dining · Sat 28 Feb?","options":[{"label":"Yes","intent":{"intent":"Record","entries":[{"amount":"9","date":"2026-02-28","category":"dining","note":"lunch"}]}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}]},"last_reply":"MI5wiifalaMK"}',1773835800.0,4.95223199845004653915e+09);
INSERT INTO "cache" VALUES('conversation:113',118128586417216,'{"shown":{"1":{"date":"2026-03-18","kind":"expense","money":{"minor":1100,"currency":"CHF"},"category":"transport","note":"taxi","id":5242880,"message_id":309}},"focus":1,"about_rows":true,"last_reply":"DneKkKAyB2CT","turns":[{"said":"coffee 3","understood":"logged coffee"},{"said":"lunch 7","understood":"logged lunch"},{"said":"taxi 11","understood":"logged taxi"}],"conversation_id":27988528344468,"entities":[{"type":"category","name":"transport"},{"type":"category","name":"dining"},{"type":"category","name":"coffee"}]}',1773835860.0,4.95223200026053428628e+09);
CREATE TABLE conversations (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);
INSERT INTO "conversations" VALUES(104506390505416,113210675728234,'{"id":113210675728234,"last_at":"2026-02-20T12:00:00Z","turns":[{"said":"groceries 61.20 at Tesco","understood":"logged Tesco"},{"said":"got paid 2900","understood":"logged got paid"},{"said":"how much on groceries?","understood":"groceries for this month"},{"said":"I''ve decided to keep dining under 300","understood":"decision: I''ve decided to keep dining under 300"}],"topics":["groceries","salary","Tesco"]}');
INSERT INTO "conversations" VALUES(104506390505416,56951787211091,'{"id":56951787211091,"last_at":"2026-03-10T12:00:00Z","turns":[{"said":"make it 11","understood":"changed an entry"},{"said":"add a category called kids","understood":"added a category"},{"said":"toys 15 kids","understood":"logged toys kids"},{"said":"rename entertainment to fun","understood":"turned entertainment into fun"},{"said":"cinema 24","understood":"logged cinema"},{"said":"23.40 at Chipotle","understood":"logged Chipotle"},{"said":"15 at Starbucks","understood":"logged Starbucks"},{"said":"my Barclays Visa","understood":"imported a file"},{"said":"budget 100 a month for dining","understood":"changed a budget"},{"said":"limit coffee to 20 a week","understood":"changed a budget"},{"said":"budget 2500 overall","understood":"changed a budget"},{"said":"budget 400 for home and pets","understood":"changed a budget"},{"said":"raise the dining budget by 10","understood":"changed a budget"},{"said":"remove the coffee budget","understood":"changed a budget"},{"said":"lunch 30","understood":"logged lunch"}],"topics":["dining","Starbucks","Chipotle","fun","kids"]}');
INSERT INTO "conversations" VALUES(104506390505416,66636948572829,'{"id":66636948572829,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"how much on dining?","understood":"dining for this month"},{"said":"show groceries this year","understood":"groceries for this year (list)"},{"said":"dining last month","understood":"dining for last month"}],"topics":["dining","Costco","Sainsbury''s","Tesco","groceries"]}');
INSERT INTO "conversations" VALUES(108954973875812,139505212988026,'{"id":139505212988026,"last_at":"2026-03-10T12:00:00Z","turns":[{"said":"Costco is always pets","understood":"kept a memory"},{"said":"Luigi''s is the pizza place","understood":"kept a memory"},{"said":"start a garden project","understood":"kept a memory"},{"said":"seeds 7","understood":"logged seeds"},{"said":"end the garden project","understood":"ended a project"},{"said":"start a kitchen project","understood":"kept a memory"},{"said":"/remember the spare key is with Sam","understood":"kept a memory"},{"said":"always leave out fuel","understood":"kept a memory"},{"said":"/remember the boiler is from 2019","understood":"kept a memory"},{"said":"16 at Zorbo","understood":"logged Zorbo"},{"said":"move it to health","understood":"changed an entry"},{"said":"note to self: cancel Netflix","understood":"action: cancel Netflix"},{"said":"for reference: the lease ends in June","understood":"reference: the lease ends in June"},{"said":"how much on dining?","understood":"dining for this month"},{"said":"save that","understood":"saved an answer"}],"topics":["dining","Zorbo","transport","Subway","Walgreens"]}');
INSERT INTO "conversations" VALUES(108954973875812,135801341543958,'{"id":135801341543958,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"I''m in Lisbon until Sunday, use euros","understood":"kept a memory"},{"said":"how much on groceries?","understood":"groceries for all time"}],"topics":["groceries"]}');
INSERT INTO "conversations" VALUES(84300802362769,120958544203450,'{"id":120958544203450,"last_at":"2026-03-10T12:00:00Z","turns":[{"said":"groceries 54.20","understood":"logged groceries"}],"topics":["groceries"]}');
INSERT INTO "conversations" VALUES(84300802362769,105719328166302,'{"id":105719328166302,"last_at":"2026-03-10T12:00:00Z","turns":[{"said":"dinner 38","understood":"logged dinner"},{"said":"fuel 61","understood":"logged fuel"}],"topics":["fuel","dining"]}');
INSERT INTO "conversations" VALUES(84300802362769,90709388196648,'{"id":90709388196648,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"how much did I spend?","understood":"all spending paid by Bob for this month"}],"topics":["Bob"]}');
INSERT INTO "conversations" VALUES(84300802362769,61541421023527,'{"id":61541421023527,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"how much did we spend on groceries?","understood":"groceries for this month"}],"topics":["groceries"]}');
INSERT INTO "conversations" VALUES(96270104532548,54812464361926,'{"id":54812464361926,"last_at":"2026-03-10T12:00:00Z","turns":[{"said":"rent 1850 every month on the 16th","understood":"set a schedule"},{"said":"cleaner 60 every other Friday","understood":"set a schedule"},{"said":"salary 2900 on the 1st and 15th of each month","understood":"set a schedule"},{"said":"yoga 15 every Tuesday from April until June","understood":"set a schedule"},{"said":"gym 30 every month on the 20th","understood":"set a schedule"}]}');
INSERT INTO "conversations" VALUES(79846149159100,112189705907321,'{"id":112189705907321,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"lunch 12.50","understood":"logged lunch"},{"said":"taxi 20 euros yesterday","understood":"logged taxi"}],"topics":["transport","dining"]}');
INSERT INTO "conversations" VALUES(23860787198224,123000618098303,'{"id":123000618098303,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"lunch 9 on February 10","understood":"logged lunch"}],"topics":["dining"]}');
INSERT INTO "conversations" VALUES(52364602062368,28271746660746,'{"id":28271746660746,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"coffee 4 and bagel 3.50","understood":"logged coffee, bagel"}],"topics":["coffee","dining"]}');
INSERT INTO "conversations" VALUES(3475508325937,83316627823086,'{"id":83316627823086,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"lunch 9","understood":"logged lunch"},{"said":"always leave out dining","understood":"kept a memory"}],"topics":["dining"]}');
INSERT INTO "conversations" VALUES(129191624461825,7495566962598,'{"id":7495566962598,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"lunch 9","understood":"logged lunch"},{"said":"Netflix 15.49 every month on the 20th","understood":"set a schedule"}],"topics":["dining"]}');
INSERT INTO "conversations" VALUES(95569279979093,50307336426779,'{"id":50307336426779,"last_at":"2026-03-18T12:00:00Z","turns":[{"said":"40 at Safeway on March 3","understood":"logged Safeway"}],"topics":["Safeway"]}');
INSERT INTO "conversations" VALUES(118128586417216,27988528344468,'{"id":27988528344468,"last_at":"2026-03-18T12:01:00Z","turns":[{"said":"coffee 3","understood":"logged coffee"},{"said":"lunch 7","understood":"logged lunch"},{"said":"taxi 11","understood":"logged taxi"}],"topics":["transport","dining","coffee"]}');
CREATE TABLE corrections (
    ledger_id INTEGER NOT NULL,
    merchant TEXT NOT NULL,
    category TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, merchant, category)
);
INSERT INTO "corrections" VALUES(108954973875812,'zorbo','health',1);
CREATE TABLE guard (met INTEGER CONSTRAINT guard_conflict CHECK (met = 1));
CREATE TABLE held_files (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    part INTEGER NOT NULL,
    sweep_at REAL NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (ledger_id, id, part)
);
INSERT INTO "held_files" VALUES(75872791605127,95967897967403,0,4.9522313980150775908e+09,X'446174652C4465736372697074696F6E2C416D6F756E740A30312F30312F323032362C4C49444C2C2D31302E30300A30312F30322F323032362C4C49444C2C2D32302E30300A30312F30332F323032362C4C49444C2C2D33302E30300A');
CREATE TABLE highlights (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);
INSERT INTO "highlights" VALUES(104506390505416,117215608079065,'{"id":117215608079065,"conversation_id":113210675728234,"type":"decision","text":"I''ve decided to keep dining under 300","created_at":"2026-02-20T12:00:00Z","topics":["dining"]}');
INSERT INTO "highlights" VALUES(108954973875812,22451249899649,'{"id":22451249899649,"conversation_id":139505212988026,"type":"action","text":"cancel Netflix","created_at":"2026-03-10T12:00:00Z","topics":["netflix"]}');
INSERT INTO "highlights" VALUES(108954973875812,136078210700447,'{"id":136078210700447,"conversation_id":139505212988026,"type":"reference","text":"the lease ends in June","created_at":"2026-03-10T12:00:00Z","topics":["lease"]}');
INSERT INTO "highlights" VALUES(108954973875812,8489628966954,'{"id":8489628966954,"conversation_id":139505212988026,"type":"insight","text":"dining for this month","created_at":"2026-03-10T12:00:00Z","topics":["dining"],"answer":"You spent $14.00 on dining this month. (1–10 Mar · 1 purchase)"}');
CREATE TABLE households (chat_id INTEGER PRIMARY KEY, brought_by INTEGER NOT NULL);
INSERT INTO "households" VALUES(-100,101);
CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    ledger_id INTEGER NOT NULL,
    visible INTEGER NOT NULL,
    sweep_at REAL NOT NULL -- when its rows go, if it is not visible
, answers TEXT NOT NULL DEFAULT '{}');
INSERT INTO "imports" VALUES(19029889214202,79846149159100,1,4.9522313979527177812e+09,'{}');
INSERT INTO "imports" VALUES(26349199863055,108954973875812,1,4.95223139167337322256e+09,'{}');
INSERT INTO "imports" VALUES(34162733054473,95569279979093,1,4.95223139840680503858e+09,'{}');
INSERT INTO "imports" VALUES(63864266005333,104506390505416,1,4.95223138894363498676e+09,'{}');
INSERT INTO "imports" VALUES(107299541428011,104506390505416,1,4.9522313889824180603e+09,'{}');
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    payload TEXT NOT NULL,
    queued_at REAL NOT NULL,
    ready_at REAL NOT NULL DEFAULT 0, -- the end of its lease, or of its wait for another try
    claim TEXT,
    tries INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "inbox" VALUES(3,113,'{"message":{"chat_id":113,"sent_at":"2026-03-18T12:01:00Z","sender":{"id":113,"name":"Max"},"message_id":311},"document":{"file_id":"file7000000019","name":"card.csv","media_type":"text/csv","size":128}}',4.95214500025164222705e+09,0.0,NULL,1,0);
INSERT INTO "inbox" VALUES(4,113,'{"message":{"chat_id":113,"sent_at":"2026-03-18T12:01:00Z","text":"books 19","sender":{"id":113,"name":"Max"},"message_id":312}}',4.95214500025165557878e+09,0.0,NULL,0,0);
INSERT INTO "inbox" VALUES(5,113,'{"message":{"chat_id":113,"sent_at":"2026-03-18T12:01:00Z","press":"UXs0S8iLLtha:0","sender":{"id":113,"name":"Max"}},"pressed_message_id":306}',4.95214500025166511542e+09,0.0,NULL,0,0);
INSERT INTO "inbox" VALUES(6,113,'{"message":{"chat_id":113,"sent_at":"2026-03-18T12:01:00Z","text":"lunch 8","sender":{"id":113,"name":"Max"},"message_id":307,"edited":true}}',4.95214500025167560573e+09,0.0,NULL,0,0);
CREATE TABLE interests (
    ledger_id INTEGER NOT NULL,
    category TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (ledger_id, category)
);
INSERT INTO "interests" VALUES(104506390505416,'groceries',2);
INSERT INTO "interests" VALUES(104506390505416,'dining',2);
INSERT INTO "interests" VALUES(108954973875812,'dining',1);
INSERT INTO "interests" VALUES(108954973875812,'groceries',1);
INSERT INTO "interests" VALUES(84300802362769,'groceries',1);
CREATE TABLE invitations (
    secret_hash TEXT PRIMARY KEY,
    makes_owner INTEGER NOT NULL,
    expires_at REAL NOT NULL
);
INSERT INTO "invitations" VALUES('1277ea14de968df7c6fd2d9026d66dd383d2308cb8a2aaa5356d540c51d1fa56',0,4.95223138576579570771e+09);
CREATE TABLE journal (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    sender_id INTEGER NOT NULL,
    change TEXT NOT NULL,
    PRIMARY KEY (ledger_id, turn)
);
INSERT INTO "journal" VALUES(104506390505416,7,101,'{"after":[{"date":"2026-02-20","kind":"expense","money":{"minor":6120,"currency":"GBP"},"merchant":"Tesco","category":"groceries","id":7340032,"message_id":22}]}');
INSERT INTO "journal" VALUES(104506390505416,8,101,'{"after":[{"date":"2026-02-20","kind":"income","money":{"minor":290000,"currency":"GBP"},"category":"salary","note":"got paid","id":8388608,"message_id":24}]}');
INSERT INTO "journal" VALUES(104506390505416,11,101,'{"after":[{"date":"2026-03-10","kind":"refund","money":{"minor":2000,"currency":"GBP"},"merchant":"Amazon","category":"shopping","id":11534336,"message_id":30}]}');
INSERT INTO "journal" VALUES(104506390505416,12,101,'{"after":[{"date":"2026-03-10","kind":"transfer","money":{"minor":30000,"currency":"GBP"},"note":"savings","id":12582912,"message_id":32}]}');
INSERT INTO "journal" VALUES(104506390505416,13,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1800,"currency":"GBP"},"category":"transport","note":"taxi","tags":["lisbon"],"account":"visa","id":13631488,"message_id":34}]}');
INSERT INTO "journal" VALUES(104506390505416,14,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":4000,"currency":"EUR"},"category":"dining","note":"dinner","home":{"minor":3462,"currency":"GBP"},"id":14680064,"message_id":36}]}');
INSERT INTO "journal" VALUES(104506390505416,15,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"JPY"},"category":"dining","note":"lunch","home":{"minor":707,"currency":"GBP"},"id":15728640,"message_id":38}]}');
INSERT INTO "journal" VALUES(104506390505416,16,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":10000,"currency":"USD"},"category":"travel","note":"hotel","home":{"minor":8000,"currency":"GBP"},"id":16777216,"message_id":40,"stated":{"minor":8000,"currency":"GBP"}}]}');
INSERT INTO "journal" VALUES(104506390505416,17,101,'{"states_rate":true}');
INSERT INTO "journal" VALUES(104506390505416,18,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":2500,"currency":"AED"},"category":"coffee","note":"coffee","home":{"minor":525,"currency":"GBP"},"id":18874368,"message_id":44}]}');
INSERT INTO "journal" VALUES(104506390505416,19,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1250,"currency":"KWD"},"category":"coffee","note":"tea","id":19922944,"message_id":46}]}');
INSERT INTO "journal" VALUES(104506390505416,20,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":400,"currency":"GBP"},"category":"coffee","note":"coffee","id":20971520,"message_id":48},{"date":"2026-03-10","kind":"expense","money":{"minor":350,"currency":"GBP"},"category":"dining","note":"bagel","id":20971521,"message_id":48}]}');
INSERT INTO "journal" VALUES(104506390505416,21,101,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":350,"currency":"GBP"},"category":"dining","note":"bagel","id":20971521,"message_id":48}]}');
INSERT INTO "journal" VALUES(104506390505416,22,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":9000,"currency":"GBP"},"merchant":"Costco","category":"groceries","id":23068672,"message_id":52}]}');
INSERT INTO "journal" VALUES(104506390505416,23,101,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":9000,"currency":"GBP"},"merchant":"Costco","category":"groceries","id":23068672,"message_id":52}],"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","id":23068672,"message_id":52},{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"merchant":"Costco","category":"home","id":24117248,"message_id":52}]}');
INSERT INTO "journal" VALUES(104506390505416,24,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":900,"currency":"GBP"},"category":"shopping","note":"socks","id":25165824,"message_id":56}]}');
INSERT INTO "journal" VALUES(104506390505416,25,101,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":900,"currency":"GBP"},"category":"shopping","note":"socks","id":25165824,"message_id":56}],"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1100,"currency":"GBP"},"category":"shopping","note":"socks","id":25165824,"message_id":56}]}');
INSERT INTO "journal" VALUES(104506390505416,26,101,'{"aliases_before":[{"phrase":"kids","term":null}],"aliases_after":[{"phrase":"kids","term":{"field":"category","name":"kids","values":["kids"],"category":"kids"}}]}');
INSERT INTO "journal" VALUES(104506390505416,27,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"GBP"},"category":"kids","note":"toys kids","id":28311552,"message_id":62}]}');
INSERT INTO "journal" VALUES(104506390505416,28,101,'{"aliases_before":[{"phrase":"entertainment","term":null},{"phrase":"fun","term":null}],"aliases_after":[{"phrase":"entertainment","term":{"field":"category","name":"fun","values":["fun"],"category":"fun"}},{"phrase":"fun","term":{"field":"category","name":"fun","values":["fun"],"category":"fun"}}]}');
INSERT INTO "journal" VALUES(104506390505416,29,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":2400,"currency":"GBP"},"category":"fun","note":"cinema","id":30408704,"message_id":66}]}');
INSERT INTO "journal" VALUES(104506390505416,30,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":2340,"currency":"GBP"},"merchant":"Chipotle","category":"dining","id":31457280,"message_id":68}]}');
INSERT INTO "journal" VALUES(104506390505416,31,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"GBP"},"merchant":"Starbucks","category":"coffee","id":32505856,"message_id":70}]}');
INSERT INTO "journal" VALUES(104506390505416,32,101,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":2340,"currency":"GBP"},"merchant":"Chipotle","category":"dining","id":31457280,"message_id":68}],"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":2340,"currency":"GBP"},"merchant":"Chipotle","category":"dining","account":"Barclays Visa","original":"CHIPOTLE 2231 LONDON","id":31457280,"message_id":68,"matched_by":63864266005333}],"import_id":63864266005333}');
INSERT INTO "journal" VALUES(104506390505416,33,101,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"GBP"},"merchant":"Starbucks","category":"coffee","id":32505856,"message_id":70},{"date":"2026-03-10","kind":"expense","money":{"minor":1700,"currency":"GBP"},"merchant":"Starbucks","category":"coffee","account":"Barclays Visa","original":"STARBUCKS 889 LONDON","id":33554436,"import_id":63864266005333}],"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1700,"currency":"GBP"},"merchant":"Starbucks","category":"coffee","account":"Barclays Visa","original":"STARBUCKS 889 LONDON","id":32505856,"message_id":70,"matched_by":63864266005333}]}');
INSERT INTO "journal" VALUES(104506390505416,34,101,'{"import_id":107299541428011}');
INSERT INTO "journal" VALUES(104506390505416,35,101,'{"budgets_after":[{"name":"dining","categories":["dining"],"limit":{"minor":10000,"currency":"GBP"}}]}');
INSERT INTO "journal" VALUES(104506390505416,36,101,'{"budgets_after":[{"name":"coffee","categories":["coffee"],"limit":{"minor":2000,"currency":"GBP"},"per":"week"}]}');
INSERT INTO "journal" VALUES(104506390505416,37,101,'{"budgets_after":[{"name":"","categories":[],"limit":{"minor":250000,"currency":"GBP"}}]}');
INSERT INTO "journal" VALUES(104506390505416,38,101,'{"budgets_after":[{"name":"home and pets","categories":["home","pets"],"limit":{"minor":40000,"currency":"GBP"}}]}');
INSERT INTO "journal" VALUES(104506390505416,39,101,'{"budgets_before":[{"name":"dining","categories":["dining"],"limit":{"minor":10000,"currency":"GBP"}}],"budgets_after":[{"name":"dining","categories":["dining"],"limit":{"minor":11000,"currency":"GBP"}}]}');
INSERT INTO "journal" VALUES(104506390505416,40,101,'{"budgets_before":[{"name":"coffee","categories":["coffee"],"limit":{"minor":2000,"currency":"GBP"},"per":"week"}]}');
INSERT INTO "journal" VALUES(104506390505416,41,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"category":"dining","note":"lunch","id":42991616,"message_id":89}]}');
INSERT INTO "journal" VALUES(104506390505416,43,101,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"merchant":"Costco","category":"home","id":24117248,"message_id":52},{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","id":23068672,"message_id":52}],"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"merchant":"Costco","category":"home","tags":["bulk"],"id":24117248,"message_id":52},{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","tags":["bulk"],"id":23068672,"message_id":52}]}');
INSERT INTO "journal" VALUES(108954973875812,5,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":90000,"currency":"USD"},"category":"rent","note":"rent","id":5242880,"message_id":104}]}');
INSERT INTO "journal" VALUES(108954973875812,6,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1240,"currency":"USD"},"merchant":"Luigi''s","category":"other","id":6291456,"message_id":106}]}');
INSERT INTO "journal" VALUES(108954973875812,7,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1400,"currency":"USD"},"merchant":"Luigi''s","category":"dining","note":"pizza","id":7340032,"message_id":108}]}');
INSERT INTO "journal" VALUES(108954973875812,8,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"USD"},"category":"pets","note":"vet Rex","id":8388608,"message_id":110}]}');
INSERT INTO "journal" VALUES(108954973875812,15,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":700,"currency":"USD"},"category":"home","note":"seeds","tags":["garden"],"id":15728640,"message_id":124}]}');
INSERT INTO "journal" VALUES(108954973875812,30,102,'{"import_id":26349199863055}');
INSERT INTO "journal" VALUES(108954973875812,32,102,'{"after":[{"date":"2026-03-09","kind":"expense","money":{"minor":3175,"currency":"USD"},"merchant":"Walgreens","category":"health","tags":["kitchen"],"id":33554432,"message_id":148}]}');
INSERT INTO "journal" VALUES(108954973875812,35,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1600,"currency":"USD"},"merchant":"Zorbo","category":"other","tags":["kitchen"],"id":36700160,"message_id":155}]}');
INSERT INTO "journal" VALUES(108954973875812,36,102,'{"before":[{"date":"2026-03-10","kind":"expense","money":{"minor":1600,"currency":"USD"},"merchant":"Zorbo","category":"other","tags":["kitchen"],"id":36700160,"message_id":155}],"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":1600,"currency":"USD"},"merchant":"Zorbo","category":"health","tags":["kitchen"],"id":36700160,"message_id":155}]}');
INSERT INTO "journal" VALUES(84300802362769,4,101,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":5420,"currency":"EUR"},"category":"groceries","note":"groceries","payer":"Ann","id":4194304,"message_id":191}]}');
INSERT INTO "journal" VALUES(84300802362769,5,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":3800,"currency":"EUR"},"category":"dining","note":"dinner","payer":"Bob","id":5242880,"message_id":193}]}');
INSERT INTO "journal" VALUES(84300802362769,6,102,'{"after":[{"date":"2026-03-10","kind":"expense","money":{"minor":6100,"currency":"EUR"},"category":"fuel","note":"fuel","payer":"Bob","id":6291456,"message_id":195}]}');
INSERT INTO "journal" VALUES(96270104532548,11,-1,'{"after":[{"date":"2026-03-13","kind":"expense","money":{"minor":6000,"currency":"CAD"},"category":"home","note":"cleaner","id":11534336}]}');
INSERT INTO "journal" VALUES(96270104532548,12,-1,'{"after":[{"date":"2026-03-15","kind":"income","money":{"minor":290000,"currency":"CAD"},"category":"salary","note":"salary","id":12582912}]}');
INSERT INTO "journal" VALUES(96270104532548,14,-1,'{"after":[{"date":"2026-03-16","kind":"expense","money":{"minor":185000,"currency":"CAD"},"category":"rent","note":"rent","id":14680064}]}');
INSERT INTO "journal" VALUES(79846149159100,1,104,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":1250,"currency":"USD"},"category":"dining","note":"lunch","id":1048576,"message_id":229}]}');
INSERT INTO "journal" VALUES(79846149159100,2,104,'{"import_id":19029889214202}');
INSERT INTO "journal" VALUES(79846149159100,3,104,'{"after":[{"date":"2026-03-17","kind":"expense","money":{"minor":2000,"currency":"EUR"},"category":"transport","note":"taxi","home":{"minor":2306,"currency":"USD"},"id":3145728,"message_id":233}]}');
INSERT INTO "journal" VALUES(23860787198224,3,106,'{"after":[{"date":"2026-02-10","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":245}]}');
INSERT INTO "journal" VALUES(52364602062368,3,108,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":400,"currency":"CHF"},"category":"coffee","note":"coffee","id":3145728,"message_id":259},{"date":"2026-03-18","kind":"expense","money":{"minor":350,"currency":"CHF"},"category":"dining","note":"bagel","id":3145729,"message_id":259}]}');
INSERT INTO "journal" VALUES(3475508325937,3,110,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":273}]}');
INSERT INTO "journal" VALUES(129191624461825,3,111,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":281}]}');
INSERT INTO "journal" VALUES(95569279979093,3,112,'{"after":[{"date":"2026-03-03","kind":"expense","money":{"minor":4000,"currency":"CHF"},"merchant":"Safeway","category":"groceries","id":3145728,"message_id":289}]}');
INSERT INTO "journal" VALUES(95569279979093,4,112,'{"import_id":34162733054473}');
INSERT INTO "journal" VALUES(118128586417216,3,113,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":300,"currency":"CHF"},"category":"coffee","note":"coffee","id":3145728,"message_id":305}]}');
INSERT INTO "journal" VALUES(118128586417216,4,113,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":700,"currency":"CHF"},"category":"dining","note":"lunch","id":4194304,"message_id":307}]}');
INSERT INTO "journal" VALUES(118128586417216,5,113,'{"after":[{"date":"2026-03-18","kind":"expense","money":{"minor":1100,"currency":"CHF"},"category":"transport","note":"taxi","id":5242880,"message_id":309}]}');
CREATE TABLE ledgers (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    vocabulary_version INTEGER NOT NULL,
    settings TEXT NOT NULL
);
INSERT INTO "ledgers" VALUES(3475508325937,110,4,2,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(23860787198224,106,4,1,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(34902475563474,114,3,0,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(52364602062368,108,4,1,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(58962002279555,109,3,0,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(75872791605127,105,3,0,'{"currency":"EUR","timezone":"Europe/Paris"}');
INSERT INTO "ledgers" VALUES(79846149159100,104,3,3,'{}');
INSERT INTO "ledgers" VALUES(84300802362769,-100,8,3,'{"currency":"EUR","timezone":"Europe/Berlin"}');
INSERT INTO "ledgers" VALUES(95569279979093,112,4,2,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(96270104532548,103,16,3,'{"currency":"CAD","timezone":"America/Toronto"}');
INSERT INTO "ledgers" VALUES(104420728584349,107,3,0,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(104506390505416,101,46,26,'{"currency":"GBP","timezone":"Europe/London","week_start":6,"month_start":25,"day_first":false}');
INSERT INTO "ledgers" VALUES(108954973875812,102,50,28,'{"timezone":"Asia/Tokyo"}');
INSERT INTO "ledgers" VALUES(118128586417216,113,6,3,'{"currency":"CHF","timezone":"Europe/Zurich"}');
INSERT INTO "ledgers" VALUES(129191624461825,111,4,1,'{"currency":"CHF","timezone":"Europe/Zurich"}');
CREATE TABLE members (
    user_id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    is_owner INTEGER NOT NULL
);
INSERT INTO "members" VALUES(101,'Ann',1);
INSERT INTO "members" VALUES(102,'Bob',0);
CREATE TABLE memories (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    uses INTEGER NOT NULL DEFAULT 0,
    last_used_at REAL,
    UNIQUE (ledger_id, id)
);
INSERT INTO "memories" VALUES(108954973875812,89032475101178,'{"id":89032475101178,"type":"fact","text":"I get paid on the 25th","source":"I get paid on the 25th","created_at":"2026-03-10T12:00:00Z","effect":{"day":25}}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,7481653358007,'{"id":7481653358007,"type":"fact","text":"my usual is a 4.50 latte at Blue Bottle","source":"my usual is a 4.50 latte at Blue Bottle","created_at":"2026-03-10T12:00:00Z","effect":{"entry":{"amount":"4.50","currency":"USD","merchant":"Blue Bottle","category":"coffee","note":"latte"}},"category":"coffee"}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,48411858521765,'{"id":48411858521765,"type":"preference","text":"always leave out rent","source":"always leave out rent","created_at":"2026-03-10T12:00:00Z","effect":{"terms":[{"field":"category","name":"rent","values":["rent"],"category":"rent"}]},"category":"rent"}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,63200009927001,'{"id":63200009927001,"type":"preference","text":"Costco is always pets","source":"Costco is always pets","created_at":"2026-03-10T12:00:00Z","effect":{"subject":{"field":"merchant","name":"Costco","values":["Costco"],"category":"groceries","unseen":true},"category":"pets"},"category":"pets"}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,127343065464307,'{"id":127343065464307,"type":"entity","text":"Luigi''s is the pizza place","source":"Luigi''s is the pizza place","created_at":"2026-03-10T12:00:00Z","effect":{"phrase":"pizza place","term":{"field":"merchant","name":"Luigi''s","values":["Luigi''s"],"category":"dining"}},"category":"dining"}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,139783845019570,'{"id":139783845019570,"type":"project","text":"start a garden project","source":"start a garden project","created_at":"2026-03-10T12:00:00Z","effect":{"tag":"garden","ended":true},"uses":1,"last_used_at":"2026-03-10T12:00:00Z"}',1,1773144000.0);
INSERT INTO "memories" VALUES(108954973875812,48131453808708,'{"id":48131453808708,"type":"project","text":"start a kitchen project","source":"start a kitchen project","created_at":"2026-03-10T12:00:00Z","effect":{"tag":"kitchen"}}',1,1773144000.0);
INSERT INTO "memories" VALUES(108954973875812,73632131432055,'{"id":73632131432055,"type":"fact","text":"the spare key is with Sam","source":"/remember the spare key is with Sam","created_at":"2026-03-10T12:00:00Z","enabled":false,"pinned":true}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,12535974789801,'{"id":12535974789801,"type":"preference","text":"always leave out fuel","source":"always leave out fuel","created_at":"2026-03-10T12:00:00Z","effect":{"terms":[{"field":"category","name":"fuel","values":["fuel"],"category":"fuel"}]},"category":"fuel"}',0,NULL);
INSERT INTO "memories" VALUES(108954973875812,112512052301911,'{"id":112512052301911,"type":"working","text":"I''m in Lisbon until Sunday, use euros","source":"I''m in Lisbon until Sunday, use euros","created_at":"2026-03-18T12:00:00Z","effect":{"currency":"EUR"},"expires_at":"2026-03-22T15:00:00Z"}',0,NULL);
INSERT INTO "memories" VALUES(3475508325937,33023223459702,'{"id":33023223459702,"type":"preference","text":"always leave out dining","source":"always leave out dining","created_at":"2026-03-18T12:00:00Z","effect":{"terms":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"category":"dining"}',0,NULL);
CREATE TABLE migrations (name TEXT PRIMARY KEY);
INSERT INTO "migrations" VALUES('0001_ledgers');
INSERT INTO "migrations" VALUES('0002_delivery');
INSERT INTO "migrations" VALUES('0003_model');
INSERT INTO "migrations" VALUES('0004_memory');
INSERT INTO "migrations" VALUES('0005_panel');
INSERT INTO "migrations" VALUES('0006_statements');
INSERT INTO "migrations" VALUES('0007_budgets');
INSERT INTO "migrations" VALUES('0008_schedules');
INSERT INTO "migrations" VALUES('0009_covering_index');
INSERT INTO "migrations" VALUES('0010_proposals');
INSERT INTO "migrations" VALUES('0011_import_index');
CREATE TABLE model_calls (
    ledger_id INTEGER PRIMARY KEY,
    day TEXT NOT NULL, -- in UTC
    calls INTEGER NOT NULL
);
INSERT INTO "model_calls" VALUES(58962002279555,'2026-03-18',1);
INSERT INTO "model_calls" VALUES(108954973875812,'2026-03-10',3);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    payload TEXT NOT NULL,
    queued_at REAL NOT NULL,
    ready_at REAL NOT NULL DEFAULT 0,
    claim TEXT,
    tries INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    file BLOB
);
INSERT INTO "outbox" VALUES(1,113,'{"html":"Logged CHF 11.00 · taxi · transport · today","keyboard":[[["Undo","jpJUGuUAW85E:0"]]],"token":"jpJUGuUAW85E"}',4.95214500025510406507e+09,0.0,NULL,1,0,NULL);
INSERT INTO "outbox" VALUES(2,113,'{"html":"Your ledger: 3 transactions.","keyboard":[[["Memories and files","DneKkKAyB2CT:0"]]],"file_name":"outlay-2026-03-18.csv","media_type":"text/csv","token":"DneKkKAyB2CT"}',4.9521450002606306074e+09,0.0,NULL,0,0,X'EFBBBF646174652C6B696E642C616D6F756E742C63757272656E63792C6D65726368616E742C63617465676F72792C6E6F74652C746167732C6163636F756E742C70617965722C6F726967696E616C2C686F6D650D0A323032362D30332D31382C657870656E73652C332E30302C4348462C2C636F666665652C636F666665652C2C2C2C2C0D0A323032362D30332D31382C657870656E73652C372E30302C4348462C2C64696E696E672C6C756E63682C2C2C2C2C0D0A323032362D30332D31382C657870656E73652C31312E30302C4348462C2C7472616E73706F72742C746178692C2C2C2C2C0D0A');
CREATE TABLE panel_address (url TEXT NOT NULL, is_public INTEGER NOT NULL);
INSERT INTO "panel_address" VALUES('http://127.0.0.1:38825/panel',0);
CREATE TABLE panel_tokens (
    token_hash TEXT PRIMARY KEY,
    ledger_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    user_name TEXT NOT NULL,
    expires_at REAL NOT NULL -- in wall-clock time
);
INSERT INTO "panel_tokens" VALUES('e3b54a226451763c78067a50b19ee2635b38da1127ad7aeff0833acf9315bbbf',108954973875812,102,'Bob',4.95214858577154636368e+09);
CREATE TABLE parked_updates (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    payload TEXT NOT NULL,
    parked_at REAL NOT NULL
);
INSERT INTO "parked_updates" VALUES(1,113,'{"message":{"chat_id":113,"sent_at":"2026-03-18T12:01:00Z","sender":{"id":113,"name":"Max"},"message_id":303},"document":{"file_id":"lost","name":"","media_type":"","size":0}}',4.9521450002329359054e+09);
CREATE TABLE payers (
    ledger_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (ledger_id, user_id)
);
INSERT INTO "payers" VALUES(84300802362769,101,'Ann');
INSERT INTO "payers" VALUES(84300802362769,102,'Bob');
CREATE TABLE proposals (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (ledger_id, id)
);
INSERT INTO "proposals" VALUES(108954973875812,33,'{"id":33,"drafts":[{"date":"2026-03-08","kind":"expense","money":{"minor":820,"currency":"USD"},"merchant":"Subway","category":"transport","tags":["kitchen"],"id":-34603008,"message_id":151}],"receipt":{"asset_id":24217154455713,"dated":true}}');
INSERT INTO "proposals" VALUES(108954973875812,34,'{"id":34,"drafts":[{"date":"2026-03-10","kind":"expense","money":{"minor":92000,"currency":"USD"},"category":"transport","note":"Taxi","tags":["kitchen"],"id":-35651584,"message_id":153}]}');
CREATE TABLE rates (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    date TEXT NOT NULL,
    currency TEXT NOT NULL,
    home TEXT NOT NULL,
    rate TEXT NOT NULL, -- a fraction: what one unit of `currency` costs in `home`
    PRIMARY KEY (ledger_id, turn)
);
INSERT INTO "rates" VALUES(104506390505416,17,'2026-03-10','AED','GBP','21/100');
CREATE TABLE recall_off (ledger_id INTEGER PRIMARY KEY);
INSERT INTO "recall_off" VALUES(108954973875812);
CREATE TABLE replies (
    ledger_id INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    token TEXT NOT NULL,
    message_id INTEGER,
    state TEXT NOT NULL,
    PRIMARY KEY (ledger_id, turn)
);
INSERT INTO "replies" VALUES(104506390505416,1,'hctT3fO29Mvg',2,'{"buttons":[{"label":"USD","intent":{"intent":"Configure","setting":"currency","value":"USD","onboarding":true}},{"label":"EUR","intent":{"intent":"Configure","setting":"currency","value":"EUR","onboarding":true}},{"label":"GBP","intent":{"intent":"Configure","setting":"currency","value":"GBP","onboarding":true}},{"label":"CAD","intent":{"intent":"Configure","setting":"currency","value":"CAD","onboarding":true}},{"label":"AUD","intent":{"intent":"Configure","setting":"currency","value":"AUD","onboarding":true}},{"label":"INR","intent":{"intent":"Configure","setting":"currency","value":"INR","onboarding":true}},{"label":"NZD","intent":{"intent":"Configure","setting":"currency","value":"NZD","onboarding":true}},{"label":"SGD","intent":{"intent":"Configure","setting":"currency","value":"SGD","onboarding":true}}]}');
INSERT INTO "replies" VALUES(108954973875812,1,'Vw9Qad5FzGVI',6,'{"buttons":[{"label":"USD","intent":{"intent":"Configure","setting":"currency","value":"USD","onboarding":true}},{"label":"EUR","intent":{"intent":"Configure","setting":"currency","value":"EUR","onboarding":true}},{"label":"GBP","intent":{"intent":"Configure","setting":"currency","value":"GBP","onboarding":true}},{"label":"CAD","intent":{"intent":"Configure","setting":"currency","value":"CAD","onboarding":true}},{"label":"AUD","intent":{"intent":"Configure","setting":"currency","value":"AUD","onboarding":true}},{"label":"INR","intent":{"intent":"Configure","setting":"currency","value":"INR","onboarding":true}},{"label":"NZD","intent":{"intent":"Configure","setting":"currency","value":"NZD","onboarding":true}},{"label":"SGD","intent":{"intent":"Configure","setting":"currency","value":"SGD","onboarding":true}}]}');
INSERT INTO "replies" VALUES(84300802362769,1,'KtBygPsyJQ7Q',7,'{"buttons":[{"label":"Settings","intent":{"intent":"ShowSettings"}},{"label":"What can we say?","intent":{"intent":"Help"}}]}');
INSERT INTO "replies" VALUES(108954973875812,2,'EJF20gaYgUe4',11,'{}');
INSERT INTO "replies" VALUES(104506390505416,2,'_bCP9k1AmV-u',13,'{}');
INSERT INTO "replies" VALUES(104506390505416,3,'XKm6fdrICAIR',15,'{}');
INSERT INTO "replies" VALUES(104506390505416,4,'a_adrCpFOkEz',17,'{}');
INSERT INTO "replies" VALUES(104506390505416,5,'4Zn6501kP3jT',19,'{}');
INSERT INTO "replies" VALUES(104506390505416,6,'HlQBOdDWJBGk',21,'{}');
INSERT INTO "replies" VALUES(104506390505416,7,'n6ECu4lDP_Xg',23,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":7}}],"rows":[{"date":"2026-02-20","kind":"expense","money":{"minor":6120,"currency":"GBP"},"merchant":"Tesco","category":"groceries","id":7340032,"message_id":22}]}');
INSERT INTO "replies" VALUES(104506390505416,8,'ALUcioG678wI',25,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":8}}],"rows":[{"date":"2026-02-20","kind":"income","money":{"minor":290000,"currency":"GBP"},"category":"salary","note":"got paid","id":8388608,"message_id":24}]}');
INSERT INTO "replies" VALUES(104506390505416,9,'ujpdGaHJVA4R',27,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"}},"follow_up":true}},{"label":"vs last month","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"},"comparison":{"period":{"start":"2025-12-25","end":"2026-01-24","grain":"month"}}},"follow_up":true}},{"label":"Chart","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"},"chart":true},"follow_up":true}}],"query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"}}}');
INSERT INTO "replies" VALUES(104506390505416,10,'sf_gZGd_v4bT',29,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteHighlight","id":117215608079065}}]}');
INSERT INTO "replies" VALUES(104506390505416,11,'XKjo1XG_8tTX',31,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":11}}],"rows":[{"date":"2026-03-10","kind":"refund","money":{"minor":2000,"currency":"GBP"},"merchant":"Amazon","category":"shopping","id":11534336,"message_id":30}]}');
INSERT INTO "replies" VALUES(104506390505416,12,'Q0Uckon5U6aw',33,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":12}}],"rows":[{"date":"2026-03-10","kind":"transfer","money":{"minor":30000,"currency":"GBP"},"note":"savings","id":12582912,"message_id":32}]}');
INSERT INTO "replies" VALUES(104506390505416,13,'yLMjA5-_Q37s',35,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":13}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1800,"currency":"GBP"},"category":"transport","note":"taxi","tags":["lisbon"],"account":"visa","id":13631488,"message_id":34}]}');
INSERT INTO "replies" VALUES(104506390505416,14,'LDsr5iPK0xCY',37,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":14}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":4000,"currency":"EUR"},"category":"dining","note":"dinner","home":{"minor":3462,"currency":"GBP"},"id":14680064,"message_id":36}]}');
INSERT INTO "replies" VALUES(104506390505416,15,'Nc6iil2Z4fZ-',39,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":15}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"JPY"},"category":"dining","note":"lunch","home":{"minor":707,"currency":"GBP"},"id":15728640,"message_id":38}]}');
INSERT INTO "replies" VALUES(104506390505416,16,'WHeaROcN7J6P',41,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":16}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":10000,"currency":"USD"},"category":"travel","note":"hotel","home":{"minor":8000,"currency":"GBP"},"id":16777216,"message_id":40,"stated":{"minor":8000,"currency":"GBP"}}]}');
INSERT INTO "replies" VALUES(104506390505416,17,'OgP99rsY5wjj',43,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":17}}]}');
INSERT INTO "replies" VALUES(104506390505416,18,'fsFgd9uoknLA',45,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":18}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":2500,"currency":"AED"},"category":"coffee","note":"coffee","home":{"minor":525,"currency":"GBP"},"id":18874368,"message_id":44}]}');
INSERT INTO "replies" VALUES(104506390505416,19,'7yXWgf9ODMOM',47,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":19}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1250,"currency":"KWD"},"category":"coffee","note":"tea","id":19922944,"message_id":46}]}');
INSERT INTO "replies" VALUES(104506390505416,20,'dFmB8hC7NJ5z',49,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":20}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":400,"currency":"GBP"},"category":"coffee","note":"coffee","id":20971520,"message_id":48},{"date":"2026-03-10","kind":"expense","money":{"minor":350,"currency":"GBP"},"category":"dining","note":"bagel","id":20971521,"message_id":48}]}');
INSERT INTO "replies" VALUES(104506390505416,21,'gZExkU8zTAEu',51,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":21}}]}');
INSERT INTO "replies" VALUES(104506390505416,22,'bTAk0gqPPWiI',53,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":22}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":9000,"currency":"GBP"},"merchant":"Costco","category":"groceries","id":23068672,"message_id":52}]}');
INSERT INTO "replies" VALUES(104506390505416,23,'wpHfDWVeq722',55,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":23}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","id":23068672,"message_id":52},{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"merchant":"Costco","category":"home","id":24117248,"message_id":52}]}');
INSERT INTO "replies" VALUES(104506390505416,24,'BoyJZpDq3s2B',57,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":24}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":900,"currency":"GBP"},"category":"shopping","note":"socks","id":25165824,"message_id":56}]}');
INSERT INTO "replies" VALUES(104506390505416,25,'hjFwLoDXfggb',59,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":25}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1100,"currency":"GBP"},"category":"shopping","note":"socks","id":25165824,"message_id":56}]}');
INSERT INTO "replies" VALUES(104506390505416,26,'G34WDgqyjQH-',61,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":26}}]}');
INSERT INTO "replies" VALUES(104506390505416,27,'QcJxADbEkEjN',63,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":27}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"GBP"},"category":"kids","note":"toys kids","id":28311552,"message_id":62}]}');
INSERT INTO "replies" VALUES(104506390505416,28,'mk2LD1rdMETr',65,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":28}}]}');
INSERT INTO "replies" VALUES(104506390505416,29,'jdSjxlLgvmMH',67,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":29}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":2400,"currency":"GBP"},"category":"fun","note":"cinema","id":30408704,"message_id":66}]}');
INSERT INTO "replies" VALUES(104506390505416,30,'FBVzydi4eYwG',69,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":30}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":2340,"currency":"GBP"},"merchant":"Chipotle","category":"dining","id":31457280,"message_id":68}]}');
INSERT INTO "replies" VALUES(104506390505416,31,'udZCPf2LIPcH',71,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":31}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"GBP"},"merchant":"Starbucks","category":"coffee","id":32505856,"message_id":70}]}');
INSERT INTO "replies" VALUES(104506390505416,32,'kWL5dleIdf3p',73,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":32}},{"label":"Yes","intent":{"intent":"SettleLikeness","ends":{"likenesses":[{"typed_id":32505856,"imported_id":33554436,"question":"Are these the same?\nYou typed: £15.00 · Starbucks · coffee · today\nThe statement: £17.00 · Starbucks · coffee · today"}],"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"same":true}},{"label":"No","intent":{"intent":"SettleLikeness","ends":{"likenesses":[{"typed_id":32505856,"imported_id":33554436,"question":"Are these the same?\nYou typed: £15.00 · Starbucks · coffee · today\nThe statement: £17.00 · Starbucks · coffee · today"}],"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"same":false}},{"label":"Ask about this statement","intent":{"intent":"SwitchAsset","id":98137075173499,"active":true}}]}');
INSERT INTO "replies" VALUES(104506390505416,33,'lGZF1lUjVzhi',74,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":33}},{"label":"Coffee","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"coffee"}},{"label":"Groceries","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"groceries"}},{"label":"Dining","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"dining"}},{"label":"Transport","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"transport"}},{"label":"Shopping","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"shopping"}},{"label":"Travel","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"travel"}},{"label":"Home","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"home"}},{"label":"Fun","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"fun"}},{"label":"Kids","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"kids"}},{"label":"Fuel","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"fuel"}},{"label":"Bills","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]},"category":"bills"}},{"label":"Skip","intent":{"intent":"SortMerchant","ends":{"merchants":[{"name":"Quuxly","purchases":1,"spent":{"minor":1300,"currency":"GBP"}}]}}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1700,"currency":"GBP"},"merchant":"Starbucks","category":"coffee","account":"Barclays Visa","original":"STARBUCKS 889 LONDON","id":32505856,"message_id":70,"matched_by":63864266005333}]}');
INSERT INTO "replies" VALUES(104506390505416,34,'eXgIdTxdqo71',76,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":34}},{"label":"Ask about this statement","intent":{"intent":"SwitchAsset","id":133796848786875,"active":true}}]}');
INSERT INTO "replies" VALUES(104506390505416,35,'ybPXDyogNZKF',78,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":35}}]}');
INSERT INTO "replies" VALUES(104506390505416,36,'RbBW6iHD14lW',80,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":36}}]}');
INSERT INTO "replies" VALUES(104506390505416,37,'35KWf1pvHC4J',82,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":37}}]}');
INSERT INTO "replies" VALUES(104506390505416,38,'jKU9sjFEbijz',84,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":38}}]}');
INSERT INTO "replies" VALUES(104506390505416,39,'J-Zhi003S4PZ',86,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":39}}]}');
INSERT INTO "replies" VALUES(104506390505416,40,'xC--6-UAiO35',88,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":40}}]}');
INSERT INTO "replies" VALUES(104506390505416,41,'HwPyM0fdaRFJ',90,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":41}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"category":"dining","note":"lunch","id":42991616,"message_id":89}]}');
INSERT INTO "replies" VALUES(104506390505416,42,'LnuL0IkAAe09',92,'{"buttons":[{"label":"Yes","intent":{"intent":"Amend","ids":[24117248,23068672],"verb":"edit","details":{"tags":["bulk"]},"doubtful":true,"confirmed":true}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}],"asks_back":true}');
INSERT INTO "replies" VALUES(104506390505416,43,'HN1QBRvK8FjY',93,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":43}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"GBP"},"merchant":"Costco","category":"home","tags":["bulk"],"id":24117248,"message_id":52},{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","tags":["bulk"],"id":23068672,"message_id":52}]}');
INSERT INTO "replies" VALUES(104506390505416,44,'ylDFFdVHklnP',95,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-25","end":"2026-03-24","grain":"month"}},"follow_up":true}},{"label":"vs last month","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-25","end":"2026-03-24","grain":"month"},"comparison":{"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"}}},"follow_up":true}},{"label":"Chart","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-25","end":"2026-03-24","grain":"month"},"chart":true},"follow_up":true}}],"query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-25","end":"2026-03-24","grain":"month"}}}');
INSERT INTO "replies" VALUES(104506390505416,45,'4Pg7-FdXk6s4',97,'{"query":{"operation":"list","selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-01-01","end":"2026-12-31","grain":"year"},"period_named":true},"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"GBP"},"merchant":"Costco","category":"groceries","tags":["bulk"],"id":23068672,"message_id":52},{"date":"2026-03-02","kind":"expense","money":{"minor":4210,"currency":"GBP"},"merchant":"Sainsbury''s","category":"groceries","account":"Barclays Visa","original":"SAINSBURYS S/MKTS 0412","id":33554432,"import_id":63864266005333},{"date":"2026-02-20","kind":"expense","money":{"minor":6120,"currency":"GBP"},"merchant":"Tesco","category":"groceries","id":7340032,"message_id":22}]}');
INSERT INTO "replies" VALUES(104506390505416,46,'d7hxFOiX3Fsl',99,'{"query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-01-25","end":"2026-02-24","grain":"month"},"period_named":true}}');
INSERT INTO "replies" VALUES(108954973875812,3,'8jKlNFk1AwSl',101,'{}');
INSERT INTO "replies" VALUES(108954973875812,4,'BJ9hOJIPblk7',103,'{}');
INSERT INTO "replies" VALUES(108954973875812,5,'uOVMoMj81ap_',105,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":5}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":90000,"currency":"USD"},"category":"rent","note":"rent","id":5242880,"message_id":104}]}');
INSERT INTO "replies" VALUES(108954973875812,6,'QAeBN5nOgMzH',107,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":6}},{"label":"Rent","intent":{"intent":"Amend","ids":[6291456],"verb":"edit","details":{"category":"rent"}}},{"label":"Groceries","intent":{"intent":"Amend","ids":[6291456],"verb":"edit","details":{"category":"groceries"}}},{"label":"Dining","intent":{"intent":"Amend","ids":[6291456],"verb":"edit","details":{"category":"dining"}}},{"label":"Coffee","intent":{"intent":"Amend","ids":[6291456],"verb":"edit","details":{"category":"coffee"}}},{"label":"Transport","intent":{"intent":"Amend","ids":[6291456],"verb":"edit","details":{"category":"transport"}}},{"label":"Fuel","intent":{"intent":"Amend","ids":[6291456],"verb":"edit","details":{"category":"fuel"}}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1240,"currency":"USD"},"merchant":"Luigi''s","category":"other","id":6291456,"message_id":106}]}');
INSERT INTO "replies" VALUES(108954973875812,7,'8nIV4FcWIvEp',109,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":7}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1400,"currency":"USD"},"merchant":"Luigi''s","category":"dining","note":"pizza","id":7340032,"message_id":108}]}');
INSERT INTO "replies" VALUES(108954973875812,8,'x-D1pQgfGXUI',111,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":8}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"USD"},"category":"pets","note":"vet Rex","id":8388608,"message_id":110}]}');
INSERT INTO "replies" VALUES(108954973875812,9,'KlmyMykdGfOi',113,'{"buttons":[{"label":"Yes","intent":{"intent":"Configure","setting":"month_start","value":"25"}},{"label":"No","intent":{"intent":"Say","text":"Okay, your month starts as before."}},{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[89032475101178]}}],"asks_back":true}');
INSERT INTO "replies" VALUES(108954973875812,10,'gYYpnnGMt88-',115,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[7481653358007]}}]}');
INSERT INTO "replies" VALUES(108954973875812,11,'dAB2cXW4Xhfl',117,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[48411858521765]}}]}');
INSERT INTO "replies" VALUES(108954973875812,12,'RFMTmJe1MrM_',119,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[63200009927001]}}]}');
INSERT INTO "replies" VALUES(108954973875812,13,'fW7wKmv6JDuI',121,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[127343065464307]}}]}');
INSERT INTO "replies" VALUES(108954973875812,14,'Llbo5b2EolS_',123,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[139783845019570]}}]}');
INSERT INTO "replies" VALUES(108954973875812,15,'KzJtWIz6AKTe',125,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":15}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":700,"currency":"USD"},"category":"home","note":"seeds","tags":["garden"],"id":15728640,"message_id":124}]}');
INSERT INTO "replies" VALUES(108954973875812,16,'lHD8e8JeAVui',127,'{"buttons":[{"label":"What did it cost?","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"tag","name":"garden","values":["garden"]}]}}}},{"label":"Undo","intent":{"intent":"RestoreMemories","states":["{\"id\":139783845019570,\"type\":\"project\",\"text\":\"start a garden project\",\"source\":\"start a garden project\",\"created_at\":\"2026-03-10T12:00:00Z\",\"effect\":{\"tag\":\"garden\"},\"uses\":1,\"last_used_at\":\"2026-03-10T12:00:00Z\"}"]}}]}');
INSERT INTO "replies" VALUES(108954973875812,17,'x7KCsbzuDPKX',129,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[48131453808708]}}]}');
INSERT INTO "replies" VALUES(108954973875812,18,'nvYBgmaERnyt',131,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[73632131432055]}}]}');
INSERT INTO "replies" VALUES(108954973875812,19,'Rnr2P44JQer7',133,'{"buttons":[{"label":"1","intent":{"intent":"ShowMemory","id":73632131432055}},{"label":"2","intent":{"intent":"ShowMemory","id":48131453808708}},{"label":"3","intent":{"intent":"ShowMemory","id":139783845019570}},{"label":"4","intent":{"intent":"ShowMemory","id":127343065464307}},{"label":"5","intent":{"intent":"ShowMemory","id":63200009927001}},{"label":"6","intent":{"intent":"ShowMemory","id":48411858521765}},{"label":"7","intent":{"intent":"ShowMemory","id":7481653358007}},{"label":"8","intent":{"intent":"ShowMemory","id":89032475101178}}]}');
INSERT INTO "replies" VALUES(108954973875812,20,'s_rmihea9I3S',133,'{"buttons":[{"label":"Switch off","intent":{"intent":"EditMemory","id":73632131432055,"enabled":false}},{"label":"Pin","intent":{"intent":"EditMemory","id":73632131432055,"pinned":true}},{"label":"Edit","intent":{"intent":"RewordMemory","id":73632131432055}},{"label":"Delete","intent":{"intent":"DeleteMemories","ids":[73632131432055]}},{"label":"All memories","intent":{"intent":"ListMemories"}}]}');
INSERT INTO "replies" VALUES(108954973875812,21,'bxLINa7Nqfwm',133,'{"buttons":[{"label":"Switch off","intent":{"intent":"EditMemory","id":73632131432055,"enabled":false}},{"label":"Unpin","intent":{"intent":"EditMemory","id":73632131432055,"pinned":false}},{"label":"Edit","intent":{"intent":"RewordMemory","id":73632131432055}},{"label":"Delete","intent":{"intent":"DeleteMemories","ids":[73632131432055]}},{"label":"All memories","intent":{"intent":"ListMemories"}}]}');
INSERT INTO "replies" VALUES(108954973875812,22,'tA8r8FGlFtm6',135,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[12535974789801]}}]}');
INSERT INTO "replies" VALUES(108954973875812,23,'WnY45OgTATv3',137,'{"buttons":[{"label":"1","intent":{"intent":"ShowMemory","id":73632131432055}},{"label":"2","intent":{"intent":"ShowMemory","id":12535974789801}},{"label":"3","intent":{"intent":"ShowMemory","id":48131453808708}},{"label":"4","intent":{"intent":"ShowMemory","id":139783845019570}},{"label":"5","intent":{"intent":"ShowMemory","id":127343065464307}},{"label":"6","intent":{"intent":"ShowMemory","id":63200009927001}},{"label":"7","intent":{"intent":"ShowMemory","id":48411858521765}},{"label":"8","intent":{"intent":"ShowMemory","id":7481653358007}},{"label":"More","intent":{"intent":"ListMemories","page":1}}]}');
INSERT INTO "replies" VALUES(108954973875812,24,'kEGvt5b1Jwc6',137,'{"buttons":[{"label":"Switch off","intent":{"intent":"EditMemory","id":73632131432055,"enabled":false}},{"label":"Unpin","intent":{"intent":"EditMemory","id":73632131432055,"pinned":false}},{"label":"Edit","intent":{"intent":"RewordMemory","id":73632131432055}},{"label":"Delete","intent":{"intent":"DeleteMemories","ids":[73632131432055]}},{"label":"All memories","intent":{"intent":"ListMemories"}}]}');
INSERT INTO "replies" VALUES(108954973875812,25,'OUjC05nIWvHA',137,'{"buttons":[{"label":"Switch on","intent":{"intent":"EditMemory","id":73632131432055,"enabled":true}},{"label":"Unpin","intent":{"intent":"EditMemory","id":73632131432055,"pinned":false}},{"label":"Edit","intent":{"intent":"RewordMemory","id":73632131432055}},{"label":"Delete","intent":{"intent":"DeleteMemories","ids":[73632131432055]}},{"label":"All memories","intent":{"intent":"ListMemories"}}]}');
INSERT INTO "replies" VALUES(108954973875812,26,'bG8rL-Vniq1O',139,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[76870304439888]}}]}');
INSERT INTO "replies" VALUES(108954973875812,27,'tUp17u0H5r6I',141,'{"buttons":[{"label":"Undo","intent":{"intent":"RestoreMemories","states":["{\"id\":76870304439888,\"type\":\"fact\",\"text\":\"the boiler is from 2019\",\"source\":\"/remember the boiler is from 2019\",\"created_at\":\"2026-03-10T12:00:00Z\"}"]}}]}');
INSERT INTO "replies" VALUES(108954973875812,28,'f9Mg002BMQSC',143,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteAsset","id":72115301451176}}]}');
INSERT INTO "replies" VALUES(108954973875812,29,'gprRgPz4YlKE',145,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteAsset","id":61077063478404}}]}');
INSERT INTO "replies" VALUES(108954973875812,30,'TKWtOQBXJlW3',147,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":30}},{"label":"Ask about this statement","intent":{"intent":"SwitchAsset","id":75154762936064,"active":true}}]}');
INSERT INTO "replies" VALUES(108954973875812,31,'k_rhj0SeLPAK',149,'{"buttons":[{"label":"Yes","intent":{"intent":"Accept","proposal_id":31,"drafts":[{"date":"2026-03-09","kind":"expense","money":{"minor":3175,"currency":"USD"},"merchant":"Walgreens","category":"health","tags":["kitchen"],"id":-32505856,"message_id":148}]}},{"label":"No","intent":{"intent":"Decline","proposal_id":31}}],"rows":[{"date":"2026-03-09","kind":"expense","money":{"minor":3175,"currency":"USD"},"merchant":"Walgreens","category":"health","tags":["kitchen"],"id":-32505856,"message_id":148}],"asks_back":true}');
INSERT INTO "replies" VALUES(108954973875812,32,'FOIzcPhOq3pM',150,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":32}}],"rows":[{"date":"2026-03-09","kind":"expense","money":{"minor":3175,"currency":"USD"},"merchant":"Walgreens","category":"health","tags":["kitchen"],"id":33554432,"message_id":148}]}');
INSERT INTO "replies" VALUES(108954973875812,33,'koGMiGCAf5cC',152,'{"buttons":[{"label":"Yes","intent":{"intent":"Accept","proposal_id":33,"drafts":[{"date":"2026-03-08","kind":"expense","money":{"minor":820,"currency":"USD"},"merchant":"Subway","category":"transport","tags":["kitchen"],"id":-34603008,"message_id":151}]}},{"label":"No","intent":{"intent":"Decline","proposal_id":33}}],"rows":[{"date":"2026-03-08","kind":"expense","money":{"minor":820,"currency":"USD"},"merchant":"Subway","category":"transport","tags":["kitchen"],"id":-34603008,"message_id":151}],"asks_back":true}');
INSERT INTO "replies" VALUES(108954973875812,34,'oCkawARMqIBE',154,'{"buttons":[{"label":"Yes","intent":{"intent":"Accept","proposal_id":34,"drafts":[{"date":"2026-03-10","kind":"expense","money":{"minor":92000,"currency":"USD"},"category":"transport","note":"Taxi","tags":["kitchen"],"id":-35651584,"message_id":153}]}},{"label":"9.20","intent":{"intent":"Accept","proposal_id":34,"drafts":[{"date":"2026-03-10","kind":"expense","money":{"minor":920,"currency":"USD"},"category":"transport","note":"Taxi","tags":["kitchen"],"id":-35651584,"message_id":153}]}},{"label":"No","intent":{"intent":"Decline","proposal_id":34}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":92000,"currency":"USD"},"category":"transport","note":"Taxi","tags":["kitchen"],"id":-35651584,"message_id":153}],"asks_back":true}');
INSERT INTO "replies" VALUES(108954973875812,35,'wCj61Tun09XJ',156,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":35}},{"label":"Groceries","intent":{"intent":"Amend","ids":[36700160],"verb":"edit","details":{"category":"groceries"}}},{"label":"Dining","intent":{"intent":"Amend","ids":[36700160],"verb":"edit","details":{"category":"dining"}}},{"label":"Coffee","intent":{"intent":"Amend","ids":[36700160],"verb":"edit","details":{"category":"coffee"}}},{"label":"Fuel","intent":{"intent":"Amend","ids":[36700160],"verb":"edit","details":{"category":"fuel"}}},{"label":"Rent","intent":{"intent":"Amend","ids":[36700160],"verb":"edit","details":{"category":"rent"}}},{"label":"Health","intent":{"intent":"Amend","ids":[36700160],"verb":"edit","details":{"category":"health"}}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1600,"currency":"USD"},"merchant":"Zorbo","category":"other","tags":["kitchen"],"id":36700160,"message_id":155}]}');
INSERT INTO "replies" VALUES(108954973875812,36,'b8Ib9g8LwDvO',158,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":36}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":1600,"currency":"USD"},"merchant":"Zorbo","category":"health","tags":["kitchen"],"id":36700160,"message_id":155}]}');
INSERT INTO "replies" VALUES(108954973875812,37,'sY65FgP-XcR-',160,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteHighlight","id":22451249899649}}]}');
INSERT INTO "replies" VALUES(108954973875812,38,'YWFbOCN5h9fc',162,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteHighlight","id":136078210700447}}]}');
INSERT INTO "replies" VALUES(108954973875812,39,'SMS3sPUT3PkT',164,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}},"follow_up":true}},{"label":"vs last month","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"comparison":{"period":{"start":"2026-02-01","end":"2026-02-28","grain":"month"}}},"follow_up":true}},{"label":"Chart","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"chart":true},"follow_up":true}}],"query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}}');
INSERT INTO "replies" VALUES(108954973875812,40,'atr0W5HwQEXb',166,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteHighlight","id":8489628966954}}]}');
INSERT INTO "replies" VALUES(108954973875812,41,'IR6rz-Kayhor',168,'{"buttons":[{"label":"Undo","intent":{"intent":"SwitchRecall","on":true}}]}');
INSERT INTO "replies" VALUES(108954973875812,42,'AcLqoUI-MLIM',170,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[112512052301911]}}]}');
INSERT INTO "replies" VALUES(108954973875812,43,'n5eE9rlCyvze',172,'{"buttons":[{"label":"1","intent":{"intent":"ShowAsset","id":24217154455713}},{"label":"2","intent":{"intent":"ShowAsset","id":28048082732422}},{"label":"3","intent":{"intent":"ShowAsset","id":75154762936064}},{"label":"4","intent":{"intent":"ShowAsset","id":61077063478404}},{"label":"5","intent":{"intent":"ShowAsset","id":72115301451176}}]}');
INSERT INTO "replies" VALUES(108954973875812,44,'1i-erYu8d7P4',174,'{"buttons":[{"label":"✕ 1","intent":{"intent":"DeleteHighlight","id":8489628966954}},{"label":"✕ 2","intent":{"intent":"DeleteHighlight","id":136078210700447}},{"label":"✕ 3","intent":{"intent":"DeleteHighlight","id":22451249899649}},{"label":"Conversations","intent":{"intent":"ListConversations"}},{"label":"Turn recall on","intent":{"intent":"SwitchRecall","on":true}}]}');
INSERT INTO "replies" VALUES(108954973875812,45,'r5HkEnmeyWZW',176,'{"buttons":[{"label":"1","intent":{"intent":"ShowConversation","id":139505212988026}}]}');
INSERT INTO "replies" VALUES(108954973875812,46,'opLYHXDJUhdr',178,'{"buttons":[{"label":"Files, part 1 of 1","intent":{"intent":"ExportMemory","part":1}}]}');
INSERT INTO "replies" VALUES(108954973875812,47,'6XhWF8gUbZCC',180,'{"buttons":[{"label":"Currency","intent":{"intent":"Configure","setting":"currency"}},{"label":"Time zone","intent":{"intent":"Configure","setting":"timezone"}},{"label":"Week starts on","intent":{"intent":"Configure","setting":"week_start"}},{"label":"Month starts on","intent":{"intent":"Configure","setting":"month_start"}},{"label":"Date order","intent":{"intent":"Configure","setting":"date_order"}}]}');
INSERT INTO "replies" VALUES(108954973875812,48,'l2SglMkACayS',182,'{"buttons":[{"label":"How much?","intent":{"intent":"Answer","query":{}}},{"label":"Put it away","intent":{"intent":"SwitchAsset","id":75154762936064,"active":false}}]}');
INSERT INTO "replies" VALUES(108954973875812,49,'PCcyi73-q7BK',184,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}},"follow_up":true}},{"label":"Chart","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"chart":true},"follow_up":true}}],"query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}}');
INSERT INTO "replies" VALUES(108954973875812,50,'HZk1jrejlLIt',186,'{"buttons":[{"label":"✕ groceries","intent":{"intent":"DropItem","type":"subject","label":"groceries"}},{"label":"✕ groceries (mention)","intent":{"intent":"DropItem","type":"entity","label":"groceries"}},{"label":"✕ card.csv","intent":{"intent":"DropItem","type":"asset","label":"card.csv"}},{"label":"Clear all","intent":{"intent":"Clear"}}]}');
INSERT INTO "replies" VALUES(84300802362769,2,'pqm88TiDAE4-',188,'{}');
INSERT INTO "replies" VALUES(84300802362769,3,'UfW3dvEWsjMJ',190,'{}');
INSERT INTO "replies" VALUES(84300802362769,4,'VBoVzYaGmKM2',192,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":4}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":5420,"currency":"EUR"},"category":"groceries","note":"groceries","payer":"Ann","id":4194304,"message_id":191}]}');
INSERT INTO "replies" VALUES(84300802362769,5,'m77sJmUkqgQ0',194,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":5}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":3800,"currency":"EUR"},"category":"dining","note":"dinner","payer":"Bob","id":5242880,"message_id":193}]}');
INSERT INTO "replies" VALUES(84300802362769,6,'gIZA2aRLtR9q',196,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":6}}],"rows":[{"date":"2026-03-10","kind":"expense","money":{"minor":6100,"currency":"EUR"},"category":"fuel","note":"fuel","payer":"Bob","id":6291456,"message_id":195}]}');
INSERT INTO "replies" VALUES(84300802362769,7,'zh734mYCfSZ4',198,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","selection":{"narrowing":[{"field":"payer","name":"Bob","values":["Bob"]}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}},"follow_up":true}},{"label":"vs last month","intent":{"intent":"Answer","query":{"selection":{"narrowing":[{"field":"payer","name":"Bob","values":["Bob"]}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"comparison":{"period":{"start":"2026-02-01","end":"2026-02-28","grain":"month"}}},"follow_up":true}},{"label":"By category","intent":{"intent":"Answer","query":{"operation":"breakdown","selection":{"narrowing":[{"field":"payer","name":"Bob","values":["Bob"]}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"grouping":{"by":"category"}},"follow_up":true}},{"label":"Chart","intent":{"intent":"Answer","query":{"selection":{"narrowing":[{"field":"payer","name":"Bob","values":["Bob"]}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"chart":true},"follow_up":true}}],"query":{"selection":{"narrowing":[{"field":"payer","name":"Bob","values":["Bob"]}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}}');
INSERT INTO "replies" VALUES(84300802362769,8,'4-R17_Oe2jAP',200,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}},"follow_up":true}},{"label":"vs last month","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"comparison":{"period":{"start":"2026-02-01","end":"2026-02-28","grain":"month"}}},"follow_up":true}},{"label":"Chart","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"},"chart":true},"follow_up":true}}],"query":{"selection":{"subject":[{"field":"category","name":"groceries","values":["groceries"],"category":"groceries"}]},"period":{"start":"2026-03-01","end":"2026-03-31","grain":"month"}}}');
INSERT INTO "replies" VALUES(96270104532548,1,'bH67l_s-FFUW',202,'{}');
INSERT INTO "replies" VALUES(96270104532548,2,'9wVnEAxX0UZL',204,'{}');
INSERT INTO "replies" VALUES(96270104532548,3,'enlqxVSWCk2t',206,'{"buttons":[{"label":"Undo","intent":{"intent":"StopSchedules","ids":[48335559704218]}}]}');
INSERT INTO "replies" VALUES(96270104532548,4,'DK0n-KWY9ij2',208,'{"buttons":[{"label":"Undo","intent":{"intent":"StopSchedules","ids":[81615524164233]}}]}');
INSERT INTO "replies" VALUES(96270104532548,5,'1P-pCxST7yv0',210,'{"buttons":[{"label":"Undo","intent":{"intent":"StopSchedules","ids":[92371318455610]}}]}');
INSERT INTO "replies" VALUES(96270104532548,6,'cVHMm4tGVgkt',212,'{"buttons":[{"label":"Undo","intent":{"intent":"StopSchedules","ids":[33072765469465]}}]}');
INSERT INTO "replies" VALUES(96270104532548,7,'laOucrNUoBPF',214,'{"buttons":[{"label":"Undo","intent":{"intent":"StopSchedules","ids":[83284795711503]}}]}');
INSERT INTO "replies" VALUES(96270104532548,8,'VCnxJTTpgRrQ',216,'{"buttons":[{"label":"Undo","intent":{"intent":"RestoreSchedules","schedules":[{"id":83284795711503,"recurrence":{"rhythm":{"grain":"month"},"start":"2026-03-20","days":[20]},"next_day":"2026-03-20","entry":{"date":"2026-03-10","kind":"expense","money":{"minor":3000,"currency":"CAD"},"category":"health","note":"gym"},"set_by":103}]}}]}');
INSERT INTO "replies" VALUES(96270104532548,9,'W79LxEKETxjr',218,'{"buttons":[{"label":"Undo","intent":{"intent":"StopDigests","grain":"week"}}]}');
INSERT INTO "replies" VALUES(96270104532548,10,'6zaWYYyKfSdW',220,'{"buttons":[{"label":"Undo","intent":{"intent":"StopDigests","grain":"month"}}]}');
INSERT INTO "replies" VALUES(96270104532548,11,'l5QcUUU4tu07',221,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":11}},{"label":"Stop this schedule","intent":{"intent":"StopSchedules","ids":[81615524164233]}}],"rows":[{"date":"2026-03-13","kind":"expense","money":{"minor":6000,"currency":"CAD"},"category":"home","note":"cleaner","id":11534336}]}');
INSERT INTO "replies" VALUES(96270104532548,12,'8xkfyE0p0jiC',222,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":12}},{"label":"Stop this schedule","intent":{"intent":"StopSchedules","ids":[92371318455610]}}],"rows":[{"date":"2026-03-15","kind":"income","money":{"minor":290000,"currency":"CAD"},"category":"salary","note":"salary","id":12582912}]}');
INSERT INTO "replies" VALUES(96270104532548,13,'rVGTyEYwQ1Mc',223,'{"buttons":[{"label":"List","intent":{"intent":"Answer","query":{"operation":"list","period":{"start":"2026-03-09","end":"2026-03-15","grain":"week"},"period_named":true},"follow_up":true}},{"label":"By merchant","intent":{"intent":"Answer","query":{"operation":"breakdown","period":{"start":"2026-03-09","end":"2026-03-15","grain":"week"},"period_named":true,"grouping":{"by":"merchant"}},"follow_up":true}}],"query":{"period":{"start":"2026-03-09","end":"2026-03-15","grain":"week"},"period_named":true}}');
INSERT INTO "replies" VALUES(96270104532548,14,'P8q70vtMF1-R',224,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":14}},{"label":"Stop this schedule","intent":{"intent":"StopSchedules","ids":[48335559704218]}}],"rows":[{"date":"2026-03-16","kind":"expense","money":{"minor":185000,"currency":"CAD"},"category":"rent","note":"rent","id":14680064}]}');
INSERT INTO "replies" VALUES(96270104532548,15,'LBsRDwwjEGa0',226,'{"buttons":[{"label":"Stop cleaner","intent":{"intent":"StopSchedules","ids":[81615524164233]}},{"label":"Stop salary","intent":{"intent":"StopSchedules","ids":[92371318455610]}},{"label":"Stop yoga","intent":{"intent":"StopSchedules","ids":[33072765469465]}},{"label":"Stop rent","intent":{"intent":"StopSchedules","ids":[48335559704218]}}]}');
INSERT INTO "replies" VALUES(96270104532548,16,'tT0d7ENJHReW',228,'{"buttons":[{"label":"Stop weekly","intent":{"intent":"StopDigests","grain":"week"}},{"label":"Stop monthly","intent":{"intent":"StopDigests","grain":"month"}},{"label":"Show one now","intent":{"intent":"DigestNow"}}]}');
INSERT INTO "replies" VALUES(79846149159100,1,'9l1OIuJHLcS3',230,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":1}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":1250,"currency":"USD"},"category":"dining","note":"lunch","id":1048576,"message_id":229}]}');
INSERT INTO "replies" VALUES(79846149159100,2,'DUu2fqo2m610',232,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":2}},{"label":"Ask about this statement","intent":{"intent":"SwitchAsset","id":114429412736122,"active":true}}]}');
INSERT INTO "replies" VALUES(79846149159100,3,'vUoLlSuzpjXQ',234,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-03-17","kind":"expense","money":{"minor":2000,"currency":"EUR"},"category":"transport","note":"taxi","home":{"minor":2306,"currency":"USD"},"id":3145728,"message_id":233}]}');
INSERT INTO "replies" VALUES(75872791605127,1,'L8H-IcHF2kvW',236,'{}');
INSERT INTO "replies" VALUES(75872791605127,2,'0N-CGjhLn-P_',238,'{}');
INSERT INTO "replies" VALUES(75872791605127,3,'P-bKWgQbevvK',240,'{"buttons":[{"label":"Month first","intent":{"intent":"ImportHeld","file_id":95967897967403,"size":93,"name":"unclear.csv","answers":[["9bf87c920b3d:date order","month first"]]}},{"label":"Day first","intent":{"intent":"ImportHeld","file_id":95967897967403,"size":93,"name":"unclear.csv","answers":[["9bf87c920b3d:date order","day first"]]}}],"asks_back":true}');
INSERT INTO "replies" VALUES(23860787198224,1,'wIdh3ju_nAAg',242,'{}');
INSERT INTO "replies" VALUES(23860787198224,2,'PzJ-V6NvoKGD',244,'{}');
INSERT INTO "replies" VALUES(23860787198224,3,'xasPgnuGoG0q',246,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-02-10","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":245}]}');
INSERT INTO "replies" VALUES(23860787198224,4,'S332PFUex0py',248,'{"buttons":[{"label":"Yes","intent":{"intent":"Answer","query":{"selection":{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}]},"period":{"start":"2026-02-01","end":"2026-02-28","grain":"month"},"period_named":true}}},{"label":"No","intent":{"intent":"Clear","after_wrong_guess":true}}],"asks_back":true}');
INSERT INTO "replies" VALUES(104420728584349,1,'XeWoOxo0Si_E',250,'{}');
INSERT INTO "replies" VALUES(104420728584349,2,'0Ly3q-ZTplYt',252,'{}');
INSERT INTO "replies" VALUES(104420728584349,3,'ydZl7aQkYBwL',254,'{"asks_back":true}');
INSERT INTO "replies" VALUES(52364602062368,1,'3_Y03-AUWv8t',256,'{}');
INSERT INTO "replies" VALUES(52364602062368,2,'jJmRpTe9lyrv',258,'{}');
INSERT INTO "replies" VALUES(52364602062368,3,'Y5nRFw-2DmBl',260,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":400,"currency":"CHF"},"category":"coffee","note":"coffee","id":3145728,"message_id":259},{"date":"2026-03-18","kind":"expense","money":{"minor":350,"currency":"CHF"},"category":"dining","note":"bagel","id":3145729,"message_id":259}]}');
INSERT INTO "replies" VALUES(52364602062368,4,'X47DxPCRlhSG',262,'{"buttons":[{"label":"Yes","intent":{"intent":"Amend","ids":[3145728,3145729],"verb":"delete","doubtful":true,"confirmed":true}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}],"asks_back":true}');
INSERT INTO "replies" VALUES(58962002279555,1,'7RQ12KFjeYom',264,'{}');
INSERT INTO "replies" VALUES(58962002279555,2,'I91qeXq-Id8Q',266,'{}');
INSERT INTO "replies" VALUES(58962002279555,3,'LPuzrD0JTsAs',268,'{"buttons":[{"label":"Yes","intent":{"intent":"Confirmed","wish":{"intent":"SetBudgets","limits":[{"subject":[{"field":"category","name":"dining","values":["dining"],"category":"dining"}],"amount":"400"}]},"words":"Set a budget of 400 for dining."}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}],"asks_back":true}');
INSERT INTO "replies" VALUES(3475508325937,1,'4Eo4hlGyDuuT',270,'{}');
INSERT INTO "replies" VALUES(3475508325937,2,'_Dx6OPgNmo4E',272,'{}');
INSERT INTO "replies" VALUES(3475508325937,3,'uTmsm8awHNEQ',274,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":273}]}');
INSERT INTO "replies" VALUES(3475508325937,4,'ciYatezVkm9_',276,'{"buttons":[{"label":"Undo","intent":{"intent":"DeleteMemories","ids":[33023223459702]}}]}');
INSERT INTO "replies" VALUES(129191624461825,1,'BmYPBOgjSPIs',278,'{}');
INSERT INTO "replies" VALUES(129191624461825,2,'U_3wzEvZgqJ2',280,'{}');
INSERT INTO "replies" VALUES(129191624461825,3,'ixI87mMnasea',282,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":900,"currency":"CHF"},"category":"dining","note":"lunch","id":3145728,"message_id":281}]}');
INSERT INTO "replies" VALUES(129191624461825,4,'FP4AgiMr6eFN',284,'{"buttons":[{"label":"Undo","intent":{"intent":"StopSchedules","ids":[44032125807302]}}]}');
INSERT INTO "replies" VALUES(95569279979093,1,'RM5ztogGa5z-',286,'{}');
INSERT INTO "replies" VALUES(95569279979093,2,'v4KBxbSrNgfH',288,'{}');
INSERT INTO "replies" VALUES(95569279979093,3,'6lmE1Zd39DUj',290,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-03-03","kind":"expense","money":{"minor":4000,"currency":"CHF"},"merchant":"Safeway","category":"groceries","id":3145728,"message_id":289}]}');
INSERT INTO "replies" VALUES(95569279979093,4,'Nluiqp7RX6_k',292,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":4}},{"label":"Yes","intent":{"intent":"SettleLikeness","ends":{"likenesses":[{"typed_id":3145728,"imported_id":4194304,"question":"Are these the same?\nYou typed: CHF 40.00 · Safeway · groceries · Tue 3 Mar\nThe statement: CHF 48.15 · Safeway · groceries · Tue 3 Mar"}]},"same":true}},{"label":"No","intent":{"intent":"SettleLikeness","ends":{"likenesses":[{"typed_id":3145728,"imported_id":4194304,"question":"Are these the same?\nYou typed: CHF 40.00 · Safeway · groceries · Tue 3 Mar\nThe statement: CHF 48.15 · Safeway · groceries · Tue 3 Mar"}]},"same":false}},{"label":"Ask about this statement","intent":{"intent":"SwitchAsset","id":109263197532696,"active":true}}]}');
INSERT INTO "replies" VALUES(34902475563474,1,'p7B7wUuBjuKl',294,'{}');
INSERT INTO "replies" VALUES(34902475563474,2,'KJTGrrmAGovg',296,'{}');
INSERT INTO "replies" VALUES(34902475563474,3,'MI5wiifalaMK',298,'{"buttons":[{"label":"Yes","intent":{"intent":"Record","entries":[{"amount":"9","date":"2026-02-28","category":"dining","note":"lunch"}]}},{"label":"No","intent":{"intent":"Say","text":"Okay, nothing changed."}}],"asks_back":true}');
INSERT INTO "replies" VALUES(118128586417216,1,'ECReQus9Hkte',300,'{}');
INSERT INTO "replies" VALUES(118128586417216,2,'62TmItY7UIW2',302,'{}');
INSERT INTO "replies" VALUES(118128586417216,3,'UXs0S8iLLtha',306,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":3}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":300,"currency":"CHF"},"category":"coffee","note":"coffee","id":3145728,"message_id":305}]}');
INSERT INTO "replies" VALUES(118128586417216,4,'rC9hYYnbqpT5',308,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":4}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":700,"currency":"CHF"},"category":"dining","note":"lunch","id":4194304,"message_id":307}]}');
INSERT INTO "replies" VALUES(118128586417216,5,'jpJUGuUAW85E',NULL,'{"buttons":[{"label":"Undo","intent":{"intent":"Undo","turn":5}}],"rows":[{"date":"2026-03-18","kind":"expense","money":{"minor":1100,"currency":"CHF"},"category":"transport","note":"taxi","id":5242880,"message_id":309}]}');
INSERT INTO "replies" VALUES(118128586417216,6,'DneKkKAyB2CT',NULL,'{"buttons":[{"label":"Memories and files","intent":{"intent":"ExportMemory"}}]}');
CREATE TABLE schedules (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    due TEXT NOT NULL, -- on the chat's own clock
    -- An entry's next row, as in `transactions`, so that one filter serves both. NULL in a digest.
    date TEXT,
    kind TEXT,
    value INTEGER,
    value_currency TEXT,
    merchant TEXT,
    category TEXT,
    tags TEXT,
    account TEXT,
    payer TEXT,
    words TEXT,
    PRIMARY KEY (ledger_id, id)
);
INSERT INTO "schedules" VALUES(96270104532548,33072765469465,'{"id":33072765469465,"recurrence":{"rhythm":{"grain":"week"},"start":"2026-04-07","days":[1],"end":"2026-06-30"},"next_day":"2026-04-07","entry":{"date":"2026-03-10","kind":"expense","money":{"minor":1500,"currency":"CAD"},"category":"health","note":"yoga"},"set_by":103}','2026-04-07T09:00:00','2026-04-07','expense',1500,'CAD','','health','','','','  | yoga ');
INSERT INTO "schedules" VALUES(96270104532548,80945977124991,'{"id":80945977124991,"recurrence":{"rhythm":{"grain":"month"},"start":"2026-03-10","days":[1]},"next_day":"2026-04-01","set_by":103}','2026-04-01T09:00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "schedules" VALUES(96270104532548,81615524164233,'{"id":81615524164233,"recurrence":{"rhythm":{"grain":"week","every":2},"start":"2026-03-13","days":[4]},"next_day":"2026-03-27","entry":{"date":"2026-03-10","kind":"expense","money":{"minor":6000,"currency":"CAD"},"category":"home","note":"cleaner"},"set_by":103}','2026-03-27T09:00:00','2026-03-27','expense',6000,'CAD','','home','','','','  | cleaner ');
INSERT INTO "schedules" VALUES(96270104532548,92371318455610,'{"id":92371318455610,"recurrence":{"rhythm":{"grain":"month"},"start":"2026-03-15","days":[1,15]},"next_day":"2026-04-01","entry":{"date":"2026-03-10","kind":"income","money":{"minor":290000,"currency":"CAD"},"category":"salary","note":"salary"},"set_by":103}','2026-04-01T09:00:00','2026-04-01','income',290000,'CAD','','salary','','','','  | salary ');
INSERT INTO "schedules" VALUES(96270104532548,125908829778687,'{"id":125908829778687,"recurrence":{"rhythm":{"grain":"week"},"start":"2026-03-10","days":[6]},"next_day":"2026-03-22","at":"19:00:00","set_by":103}','2026-03-22T19:00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "schedules" VALUES(96270104532548,48335559704218,'{"id":48335559704218,"recurrence":{"rhythm":{"grain":"month"},"start":"2026-03-16","days":[16]},"next_day":"2026-04-16","entry":{"date":"2026-03-10","kind":"expense","money":{"minor":185000,"currency":"CAD"},"category":"rent","note":"rent"},"set_by":103}','2026-04-16T09:00:00','2026-04-16','expense',185000,'CAD','','rent','','','','  | rent ');
INSERT INTO "schedules" VALUES(129191624461825,44032125807302,'{"id":44032125807302,"recurrence":{"rhythm":{"grain":"month"},"start":"2026-03-20","days":[20]},"next_day":"2026-03-20","entry":{"date":"2026-03-18","kind":"expense","money":{"minor":1549,"currency":"CHF"},"merchant":"Netflix","category":"subscriptions"},"set_by":111}','2026-03-20T09:00:00','2026-03-20','expense',1549,'CHF','Netflix','subscriptions','','','',' netflix |  ');
CREATE TABLE seen_updates (
    id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    seen_at REAL NOT NULL
);
INSERT INTO "seen_updates" VALUES(1,'8405b9ad1afdd726017f0143720416de',4.95214498570840454087e+09);
INSERT INTO "seen_updates" VALUES(2,'7e2009aab59387fa90975982d493fd06',4952144985.74076);
INSERT INTO "seen_updates" VALUES(3,'8ec749de097b28cfeac388288804aea7',4.95214498574733924876e+09);
INSERT INTO "seen_updates" VALUES(4,'dc3009756590ea3fc656fabd84412e58',4.95214498575470924357e+09);
INSERT INTO "seen_updates" VALUES(5,'3a2795e8b3d8b5946b2459855f6e6d94',4.95214498576454544053e+09);
INSERT INTO "seen_updates" VALUES(6,'41dc14bff25e139014492b2b3a94011d',4.95214498576888465875e+09);
INSERT INTO "seen_updates" VALUES(7,'f957d37db1ba850d5c261b689a89e740',4.95214498691960716258e+09);
INSERT INTO "seen_updates" VALUES(8,'38576c78a6363a1450f10a73ab2b8dc6',4.95214498694128417953e+09);
INSERT INTO "seen_updates" VALUES(9,'9cacc47dd696e15b58c54d82f98fe03e',4.95214498696092224111e+09);
INSERT INTO "seen_updates" VALUES(10,'3128e0029922807da9e30f6b021eb630',4.95214498706487464899e+09);
INSERT INTO "seen_updates" VALUES(11,'904559e484a6e894bd80f884cd79db7f',4952144987.07534);
INSERT INTO "seen_updates" VALUES(12,'f0adaebd2e305d9508bbdec9b60d97b9',4.95214498708521556847e+09);
INSERT INTO "seen_updates" VALUES(13,'8456deb9798862dfca7b1c518d81de7a',4.95214498710285758956e+09);
INSERT INTO "seen_updates" VALUES(14,'7c2cdbbf96a7b80d5e063a626e1ee76e',4.95214498711853408829e+09);
INSERT INTO "seen_updates" VALUES(15,'ddfe272b6ba735d1702f437daff6335a',4.95214498713500785812e+09);
INSERT INTO "seen_updates" VALUES(16,'9a2a7ed63913750bb978c0efa25b6073',4.95214498815689849837e+09);
INSERT INTO "seen_updates" VALUES(17,'88cc9e79266064b5f556bdb90e985364',4.95214498817232894913e+09);
INSERT INTO "seen_updates" VALUES(18,'2d55be78f7f6e9676309a9b3327b5241',4.95214498818647670761e+09);
INSERT INTO "seen_updates" VALUES(19,'2beadf9f6f71ee6ce5ae09a99dba39e8',4.95214498822160720812e+09);
INSERT INTO "seen_updates" VALUES(20,'597c908d1c9fd6bcc5b412af7e7f8656',4952144988.60567);
INSERT INTO "seen_updates" VALUES(21,'7d8b751b43227ca4f5a44d12d0c9e8e9',4.95214498864400863662e+09);
INSERT INTO "seen_updates" VALUES(22,'894086526cfbbcf825deca646e9ea7dd',4952144988.65732);
INSERT INTO "seen_updates" VALUES(23,'2247264507c0d4cda0f073224058979d',4.95214498866947364823e+09);
INSERT INTO "seen_updates" VALUES(24,'1f228d8c529eeb43bfd6c912082e05d1',4.95214498868128681196e+09);
INSERT INTO "seen_updates" VALUES(25,'4b5d1eddd4fcc49a1ef3c399daf02a27',4.95214498869348716727e+09);
INSERT INTO "seen_updates" VALUES(26,'fb99803aa1feb77612167e0b9dc3eaeb',4.95214498870610427862e+09);
INSERT INTO "seen_updates" VALUES(27,'f14e0868c015d6113d9b430f6a857f00',4.95214498871778869637e+09);
INSERT INTO "seen_updates" VALUES(28,'1eaea8f3a864c611a59fb116979ab467',4.95214498872983169535e+09);
INSERT INTO "seen_updates" VALUES(29,'5d26e9422a248497dd2f5463f2cbe401',4.95214498874299430828e+09);
INSERT INTO "seen_updates" VALUES(30,'80e31b545a376e2503803b315b673366',4.95214498875489234942e+09);
INSERT INTO "seen_updates" VALUES(31,'ba2e5475df7d8f045eab0c14868d073d',4.95214498876672935476e+09);
INSERT INTO "seen_updates" VALUES(32,'8415abedd5b34bcdb2ca8f2f504ba3f7',4.95214498877851486222e+09);
INSERT INTO "seen_updates" VALUES(33,'231c7b9aec1be6209abc5afbb817678b',4.9521449887907676695e+09);
INSERT INTO "seen_updates" VALUES(34,'556da7189167ba6f1072b8f8e58cb6c0',4.95214498880265140525e+09);
INSERT INTO "seen_updates" VALUES(35,'9f634f13a14256207aa1364e2ce3ab38',4952144988.81489);
INSERT INTO "seen_updates" VALUES(36,'68b09d9259a7ad6780230adf8caa64ec',4.95214498882691764834e+09);
INSERT INTO "seen_updates" VALUES(37,'5a35b07750c3b2b4d567a3d50184e22d',4.95214498883903694132e+09);
INSERT INTO "seen_updates" VALUES(38,'cc4cd63efa95e0ee597856ebf466194a',4.95214498895920181287e+09);
INSERT INTO "seen_updates" VALUES(39,'ec293a9fc3d52e65eb7894df7fffa252',4.95214498897417545325e+09);
INSERT INTO "seen_updates" VALUES(40,'abdfcd0959bb9cc9e80e1488931d64e4',4952144988.99202);
INSERT INTO "seen_updates" VALUES(41,'dc7e4b42e0fb31dda58beaeffa82453a',4.95214498900578498855e+09);
INSERT INTO "seen_updates" VALUES(42,'3a43d4ff8d627b0f1fea434454af5fca',4.95214498901949596405e+09);
INSERT INTO "seen_updates" VALUES(43,'436cd5b96cecd4d4707db52022071529',4.95214498903109169017e+09);
INSERT INTO "seen_updates" VALUES(44,'bbf1e8b28ad2d5c99d8d7decc723a3d8',4.95214498904306221023e+09);
INSERT INTO "seen_updates" VALUES(45,'97ee3210b9f9c16f5ea4537f3593b712',4.9521449890555629728e+09);
INSERT INTO "seen_updates" VALUES(46,'643f537778d41f99a409baf9ce355116',4952144989.06687);
INSERT INTO "seen_updates" VALUES(47,'510874d5c4e24f6a621c40f43b622b08',4952144989.07963);
INSERT INTO "seen_updates" VALUES(48,'3197715ee765eee76b69d7a1b8745e14',4.95214498909347915645e+09);
INSERT INTO "seen_updates" VALUES(49,'0d9e10211a2a6469a3609b4a30dfa807',4952144990.10712);
INSERT INTO "seen_updates" VALUES(50,'4c7d5abff24a137d0929ac88df995b68',4.95214499012116050706e+09);
INSERT INTO "seen_updates" VALUES(51,'4d01845e91e3da82cea39db0154a76fd',4.95214499013249778757e+09);
INSERT INTO "seen_updates" VALUES(52,'5216d711eefaae50f57f0f6a33d4eb75',4.95214499114455699918e+09);
INSERT INTO "seen_updates" VALUES(53,'6f2eb371ecfee4323962d62c89dadc92',4.95214499115608501426e+09);
INSERT INTO "seen_updates" VALUES(54,'610c7452abf5d97bb0e1292f4440eadd',4952144991.16695);
INSERT INTO "seen_updates" VALUES(55,'fd112647b350b8c91451e19da01c1db7',4.95214499117899608618e+09);
INSERT INTO "seen_updates" VALUES(56,'a4879608670d6b47433cc1f83f0402a6',4.95214499119231319444e+09);
INSERT INTO "seen_updates" VALUES(57,'32ee95fa003485ee08bbd2bf1c7aa473',4952144991.20443);
INSERT INTO "seen_updates" VALUES(58,'2791eaa03f245053f7469a2871ddd89a',4.95214499137906074503e+09);
INSERT INTO "seen_updates" VALUES(59,'1efa0f4ed9aa93f5582eca8994714122',4.952144991395242691e+09);
INSERT INTO "seen_updates" VALUES(60,'91cbece4190784be4476132f62f694e0',4.95214499141800498956e+09);
INSERT INTO "seen_updates" VALUES(61,'07aebe35aab3e6b8078b6b9ed5fdd331',4.95214499143349456793e+09);
INSERT INTO "seen_updates" VALUES(62,'2b52ea6dc90a121b38ca8d5798451a17',4.9521449914504232408e+09);
INSERT INTO "seen_updates" VALUES(63,'11b4a9f111dd31d123cefe1be2ec9f02',4.95214499146236610416e+09);
INSERT INTO "seen_updates" VALUES(64,'0c329d386d06a321f26e99f2b3464118',4.95214499147879219035e+09);
INSERT INTO "seen_updates" VALUES(65,'8ee746ec8a94ed0ae979ad154f026ec1',4.9521449914912376404e+09);
INSERT INTO "seen_updates" VALUES(66,'9d00eb4e63590ba81fb8afa770a04bef',4.95214499150332832346e+09);
INSERT INTO "seen_updates" VALUES(67,'27082eb7744e99d0b2272f6a798134ec',4.95214499151610851269e+09);
INSERT INTO "seen_updates" VALUES(68,'ecbf4fb843aa23416816b7969d7a94ee',4.95214499152891540539e+09);
INSERT INTO "seen_updates" VALUES(69,'0de8a6c6c95690ac27e763a7bfddbadb',4.95214499154056835179e+09);
INSERT INTO "seen_updates" VALUES(70,'c6a62c94b86d6eefdd52c3a559759407',4.95214499155299186713e+09);
INSERT INTO "seen_updates" VALUES(71,'0b228b27468d00f291e77dee6a590a67',4.95214499156482219682e+09);
INSERT INTO "seen_updates" VALUES(72,'7b04f454baeacd14dd157142c210b1c0',4.95214499157669734959e+09);
INSERT INTO "seen_updates" VALUES(73,'3b8ec0e8d504aa539ba624375f505e19',4.95214499158777141573e+09);
INSERT INTO "seen_updates" VALUES(74,'e4e274556828208a86e6f7c3f1df1042',4952144991.59808);
INSERT INTO "seen_updates" VALUES(75,'f1690e564aadfa5bd236c2108f456888',4.95214499160944843312e+09);
INSERT INTO "seen_updates" VALUES(76,'2d9edeff5bc2c17e7dc98e3e53d46da3',4.95214499162198448171e+09);
INSERT INTO "seen_updates" VALUES(77,'22e19c9aefd175c4f4029a943bedca66',4.9521449916342191698e+09);
INSERT INTO "seen_updates" VALUES(78,'83d801e441421fd968fe70e96c53fe19',4.95214499164962387075e+09);
INSERT INTO "seen_updates" VALUES(79,'00d40ffdfc249bdce53cb3172435e486',4.95214499166314220434e+09);
INSERT INTO "seen_updates" VALUES(80,'f9a16872c54058b8c6662a505cf4df73',4.95214499169086742403e+09);
INSERT INTO "seen_updates" VALUES(81,'04798689cb55079728496c263edb4483',4.95214499238883590695e+09);
INSERT INTO "seen_updates" VALUES(82,'62db34beaccb25830ad61a0fbb6c1c80',4.95214499240232467651e+09);
INSERT INTO "seen_updates" VALUES(83,'4271adb4c58e7630e6afaaf23a49e132',4.95214499242522144303e+09);
INSERT INTO "seen_updates" VALUES(84,'2a6130e100d90f5ebd5f7d5b8bfa290c',4.95214499245428943626e+09);
INSERT INTO "seen_updates" VALUES(85,'63cfe75c66e1ee617361acf39fa4acd4',4.95214499246776771552e+09);
INSERT INTO "seen_updates" VALUES(86,'2d2054ea11b30a584bfa7851dee5dca5',4.95214499248092079181e+09);
INSERT INTO "seen_updates" VALUES(87,'8cac5ea9d4f5c74f6422c60809ab738b',4.9521449924962978365e+09);
INSERT INTO "seen_updates" VALUES(88,'caf9516998b3cce50ed5b4ca7b562036',4.95214499250891494741e+09);
INSERT INTO "seen_updates" VALUES(89,'a851634103d9ef4f2bb061156a32f553',4.95214499252170658105e+09);
INSERT INTO "seen_updates" VALUES(90,'f029b52336ec4e393fa21c86bd216c98',4.95214499253332233411e+09);
INSERT INTO "seen_updates" VALUES(91,'13ab8f7d8d18e8d293464e95c86b2f47',4.95214499354775333425e+09);
INSERT INTO "seen_updates" VALUES(92,'3b63461d671ff41f5bf9ff81087e0cdd',4.95214499356366539021e+09);
INSERT INTO "seen_updates" VALUES(93,'313e3d3a56339f5cf0911a569ef9393a',4.95214499357533073425e+09);
INSERT INTO "seen_updates" VALUES(94,'884e0a12bae871ed696001be2165194c',4.95214499358595466611e+09);
INSERT INTO "seen_updates" VALUES(95,'f919f7fa87fa0aafa26e9cc56a179ea3',4.95214499359800624849e+09);
INSERT INTO "seen_updates" VALUES(96,'6ffe6a7adba5a204aa211be605833eb2',4.95214499361769294738e+09);
INSERT INTO "seen_updates" VALUES(97,'d1abed770a21642bbd09ee9c98e8bfdc',4.95214499362766647329e+09);
INSERT INTO "seen_updates" VALUES(98,'72a2c4278a67363d19106e4d4098cd8d',4.95214499363887596149e+09);
INSERT INTO "seen_updates" VALUES(99,'1954e5058b4f557dc8aa9225cb778519',4.95214499365035915393e+09);
INSERT INTO "seen_updates" VALUES(100,'b6e8165c3e746ef82e6c934e70293d75',4.95214499466298770915e+09);
INSERT INTO "seen_updates" VALUES(101,'ef45db7c1a29fdb76d2da21f84a6bcd1',4.95214499467460823054e+09);
INSERT INTO "seen_updates" VALUES(102,'7badcb667a504ea053c623b669135edc',4952144994.68544);
INSERT INTO "seen_updates" VALUES(103,'91c4cda839453305ba64eabdd181ed6d',4.95214499469723320014e+09);
INSERT INTO "seen_updates" VALUES(104,'65b3c05734fc4338ce71fd666bf5f224',4.95214499470930099482e+09);
INSERT INTO "seen_updates" VALUES(105,'6ff2a81ea0e95ac9e7ab119b2a6c2545',4.95214499572264766702e+09);
INSERT INTO "seen_updates" VALUES(106,'27d621f66a027846e4ab952a9398ab88',4.95214499573683357251e+09);
INSERT INTO "seen_updates" VALUES(107,'6948fedc4b9abc8ab488bc46f948e236',4.95214499675042819958e+09);
INSERT INTO "seen_updates" VALUES(108,'15aa85b1ff088a276c0fb165060925bb',4.95214499676328849791e+09);
INSERT INTO "seen_updates" VALUES(109,'3f046850336baa8f880eaa1d263e0f71',4.95214499677451515206e+09);
INSERT INTO "seen_updates" VALUES(110,'8d26c6b6ac9a18f1c5ffb092dfba193d',4.95214499679922199237e+09);
INSERT INTO "seen_updates" VALUES(111,'3bbb20d539be84aded0ce7216775e7c3',4.95214499681406497945e+09);
INSERT INTO "seen_updates" VALUES(112,'ae1d2074f9b9eec162e5da68833075ac',4.95214499682796192164e+09);
INSERT INTO "seen_updates" VALUES(113,'a53f5d5035d2cf9e876827874044f171',4.95214499684216499309e+09);
INSERT INTO "seen_updates" VALUES(114,'49bdb195540657ad4a41abf4478320f9',4.95214499685561656931e+09);
INSERT INTO "seen_updates" VALUES(115,'f9b6866c3bc06f3282cbc5dc53c9726f',4952144996.87406);
INSERT INTO "seen_updates" VALUES(116,'b3889c399f5385603dede27ee975243a',4.95214499688925361645e+09);
INSERT INTO "seen_updates" VALUES(117,'fb31007c659379d915e5d5d3c3b49f7a',4.95214499790307617187e+09);
INSERT INTO "seen_updates" VALUES(118,'2391ab06320454a22881e3375011e0e5',4.95214499791630744949e+09);
INSERT INTO "seen_updates" VALUES(119,'f9119ced53e9efe52638c3ea471d41dd',4.95214499792843723278e+09);
INSERT INTO "seen_updates" VALUES(120,'174de99db3090af4131be1c2c3cc3001',4.95214499794384765615e+09);
INSERT INTO "seen_updates" VALUES(121,'7789d18668c54a02bde61835db2e6b9b',4.9521449979642038347e+09);
INSERT INTO "seen_updates" VALUES(122,'9c9756ae57fc92ab6e9822e89b07b36e',4.95214499797963905334e+09);
INSERT INTO "seen_updates" VALUES(123,'2f8e3ec6ba3e1d951cb854f2b05185e7',4.95214499799261569958e+09);
INSERT INTO "seen_updates" VALUES(124,'a39f45a8052198a24916a7af8616aaf1',4.95214499800637245182e+09);
INSERT INTO "seen_updates" VALUES(125,'9e6f7bccaf8bfdab8165e233b00165c5',4.95214499802746105187e+09);
INSERT INTO "seen_updates" VALUES(126,'188499c8a64587099eb34363bc888ff1',4.9521449980422725676e+09);
INSERT INTO "seen_updates" VALUES(127,'13d74896fa6b45fb9db293d1e95d4594',4.95214499805621719344e+09);
INSERT INTO "seen_updates" VALUES(128,'6c64bbae8c987b16c7bdcc8b1632ce23',4.95214499807011604296e+09);
INSERT INTO "seen_updates" VALUES(129,'484ab26bd417ee73db01496e58b908ef',4.95214499808232402802e+09);
INSERT INTO "seen_updates" VALUES(130,'659a898f7d2f72292ff50c65666bf73a',4.95214499809465599072e+09);
INSERT INTO "seen_updates" VALUES(131,'fc4c633d9f62404bd4211919b1b7fdb0',4952144998.10962);
INSERT INTO "seen_updates" VALUES(132,'8ec46aa24f69ed4f7ef23aa36b8046eb',4.95214499812258529673e+09);
INSERT INTO "seen_updates" VALUES(133,'3b7721f7e9f30fef0d3f86f78999dad2',4.95214499813758373281e+09);
INSERT INTO "seen_updates" VALUES(134,'a163301b9a4673c5140d0843bb2c0b3d',4.95214499815300560016e+09);
INSERT INTO "seen_updates" VALUES(135,'de0a886e4195282683966e7ffcb67db7',4.95214499817178440072e+09);
INSERT INTO "seen_updates" VALUES(136,'e139d28b7e52edf6229d8351ed4578b7',4.95214499818468284605e+09);
INSERT INTO "seen_updates" VALUES(137,'43cafc6e18dc77ca30f17b8c5aadded2',4952144998.19832);
INSERT INTO "seen_updates" VALUES(138,'b36ebb9445cfbd6b9fa613b3668fdb58',4952144998.21198);
INSERT INTO "seen_updates" VALUES(139,'def65d4d04a1727580f0340d5c31833d',4.95214499824426746367e+09);
INSERT INTO "seen_updates" VALUES(140,'d25f5c41cdcb1ba5c90ad220269f14a6',4.95214499825780296322e+09);
INSERT INTO "seen_updates" VALUES(141,'96d8d12f2a4ca736eaf8b2be00015e6e',4.95214499827236938464e+09);
INSERT INTO "seen_updates" VALUES(142,'e1622ccde08b249d74720fd56564d05d',4.95214499828837204e+09);
INSERT INTO "seen_updates" VALUES(143,'cf7a91728eccc3ee7aea21edb2efd56c',4.95214499830265903477e+09);
INSERT INTO "seen_updates" VALUES(144,'32f48a4bc26407ddf5ced50d732133b1',4952144998.31587);
INSERT INTO "seen_updates" VALUES(145,'6e7991a039a8f0e109a24a366175bf8b',4.95214499832898902894e+09);
INSERT INTO "seen_updates" VALUES(146,'01dbd196096c0e20ca335013b040f12b',4.9521449983435134887e+09);
INSERT INTO "seen_updates" VALUES(147,'51d9d93525759453e098498df7e73208',4.95214499835814857481e+09);
INSERT INTO "seen_updates" VALUES(148,'3b15267a7680c33b36f606cdd3b09149',4.9521449983700170515e+09);
INSERT INTO "seen_updates" VALUES(149,'00af7368649adfd0e8341446dd9c78e2',4.95214499838331317915e+09);
INSERT INTO "seen_updates" VALUES(150,'5677011ea592490a5800dc5b75d9d161',4.95214499839875507344e+09);
INSERT INTO "seen_updates" VALUES(151,'5ea40e91ef4c8571028fef79b227b951',4.95214499841733741744e+09);
INSERT INTO "seen_updates" VALUES(152,'694e36221de8199216bf5b0ceaacf0a2',4.95214499843027114878e+09);
INSERT INTO "seen_updates" VALUES(153,'9b5a076ff36fd2118a392024bc20ea3d',4952144998.44384);
INSERT INTO "seen_updates" VALUES(154,'f102b91b221900e75eeb659c664d94f9',4.9521449984585733414e+09);
INSERT INTO "seen_updates" VALUES(155,'91993ef45b9ed7ec907cdcd863f73276',4.95214499846481323239e+09);
INSERT INTO "seen_updates" VALUES(156,'bd64b54d443b0186aa2d9b23cb002633',4.95214499847001457218e+09);
INSERT INTO "seen_updates" VALUES(157,'345ad769f4df0f576a5e18fe4a638aac',4.95214500023627090434e+09);
INSERT INTO "seen_updates" VALUES(158,'3811d78757900e4056f6a65d2c76a9a9',4.9521450002436981203e+09);
INSERT INTO "seen_updates" VALUES(159,'e186852653108ef14e3b80c9e395e8cb',4.9521450002515974044e+09);
INSERT INTO "seen_updates" VALUES(160,'a70c6619009911516a0314c5cd900d5f',4952145000.25163);
INSERT INTO "seen_updates" VALUES(161,'476c8202ecd278df92e6afdcb93e2bfa',4.95214500025164222705e+09);
INSERT INTO "seen_updates" VALUES(162,'fb7ab304a833353d1552593763b5f383',4.95214500025165557878e+09);
INSERT INTO "seen_updates" VALUES(163,'e692ede94503de0f7fee75edc5f81983',4.95214500025166511542e+09);
INSERT INTO "seen_updates" VALUES(164,'03a96b839c35b889bcfafad1ff76aec5',4.95214500025167560573e+09);
CREATE TABLE statement_lines (
    ledger_id INTEGER NOT NULL,
    import_id INTEGER NOT NULL,
    part INTEGER NOT NULL,
    native INTEGER NOT NULL,
    layout TEXT NOT NULL,
    first_day INTEGER NOT NULL, -- as an ordinal
    last_day INTEGER NOT NULL,
    lines TEXT NOT NULL, -- JSON, a list for each column
    PRIMARY KEY (ledger_id, import_id, part)
);
INSERT INTO "statement_lines" VALUES(104506390505416,63864266005333,0,0,'9bf87c920b3d',739677,739685,'[[739677,739678,739679,739685,739685],[4210,15000,1300,2340,1700],["SAINSBURYS S/MKTS 0412","PAYMENT THANK YOU","QUUXLY LTD","CHIPOTLE 2231 LONDON","STARBUCKS 889 LONDON"],[-1,1,-1,-1,-1],["Sainsbury''s","Payment Thank You","Quuxly","Chipotle","Starbucks"],["Barclays Visa","Barclays Visa","Barclays Visa","Barclays Visa","Barclays Visa"]]');
INSERT INTO "statement_lines" VALUES(104506390505416,107299541428011,0,0,'7b563cf0f0d3',739680,739681,'[[739680,739681],[5500,1099],["BRITISH GAS","NETFLIX.COM"],[-1,-1],["British Gas","Netflix"],["Checking 4321","Checking 4321"]]');
INSERT INTO "statement_lines" VALUES(108954973875812,26349199863055,0,0,'9bf87c920b3d',739678,739681,'[[739678,739680,739681],[4815,3500,625],["SAFEWAY #1234 OAKLAND CA","SHELL OIL 5521","CAFÉ ZOË"],[-1,-1,-1],["Safeway","Shell","Café Zoë"],["","",""]]');
INSERT INTO "statement_lines" VALUES(79846149159100,19029889214202,0,0,'9bf87c920b3d',739678,739681,'[[739678,739680,739681],[4815,3500,625],["SAFEWAY #1234 OAKLAND CA","SHELL OIL 5521","CAFÉ ZOË"],[-1,-1,-1],["Safeway","Shell","Café Zoë"],["","",""]]');
INSERT INTO "statement_lines" VALUES(95569279979093,34162733054473,0,0,'9bf87c920b3d',739678,739681,'[[739678,739680,739681],[4815,3500,625],["SAFEWAY #1234 OAKLAND CA","SHELL OIL 5521","CAFÉ ZOË"],[-1,-1,-1],["Safeway","Shell","Café Zoë"],["","",""]]');
CREATE TABLE transactions (
    ledger_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    date TEXT NOT NULL,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL, -- in minor units
    currency TEXT NOT NULL,
    value INTEGER NOT NULL, -- what it counts as in totals: the amount, unless converted
    value_currency TEXT NOT NULL,
    merchant TEXT NOT NULL,
    category TEXT NOT NULL,
    note TEXT NOT NULL,
    tags TEXT NOT NULL,
    account TEXT NOT NULL,
    payer TEXT NOT NULL,
    original TEXT NOT NULL,
    message_id INTEGER,
    words TEXT NOT NULL, -- merchant and note, folded, between spaces
    import_id INTEGER, -- the import that added it
    matched_by INTEGER, -- the import whose statement also has this typed row
    stated INTEGER, -- what the user or the bank said that it came to in another currency
    stated_currency TEXT
);
INSERT INTO "transactions" VALUES(104506390505416,7340032,'2026-02-20','expense',6120,'GBP',6120,'GBP','Tesco','groceries','','','','','',22,' tesco |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,8388608,'2026-02-20','income',290000,'GBP',290000,'GBP','','salary','got paid','','','','',24,'  | got paid ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,11534336,'2026-03-10','refund',2000,'GBP',2000,'GBP','Amazon','shopping','','','','','',30,' amazon |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,12582912,'2026-03-10','transfer',30000,'GBP',30000,'GBP','','','savings','','','','',32,'  | savings ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,13631488,'2026-03-10','expense',1800,'GBP',1800,'GBP','','transport','taxi','lisbon','visa','','',34,'  | taxi ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,14680064,'2026-03-10','expense',4000,'EUR',3462,'GBP','','dining','dinner','','','','',36,'  | dinner ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,15728640,'2026-03-10','expense',1500,'JPY',707,'GBP','','dining','lunch','','','','',38,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,16777216,'2026-03-10','expense',10000,'USD',8000,'GBP','','travel','hotel','','','','',40,'  | hotel ',NULL,NULL,8000,'GBP');
INSERT INTO "transactions" VALUES(104506390505416,18874368,'2026-03-10','expense',2500,'AED',525,'GBP','','coffee','coffee','','','','',44,'  | coffee ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,19922944,'2026-03-10','expense',1250,'KWD',1250,'KWD','','coffee','tea','','','','',46,'  | tea ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,20971520,'2026-03-10','expense',400,'GBP',400,'GBP','','coffee','coffee','','','','',48,'  | coffee ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,23068672,'2026-03-10','expense',6000,'GBP',6000,'GBP','Costco','groceries','','bulk','','','',52,' costco |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,24117248,'2026-03-10','expense',3000,'GBP',3000,'GBP','Costco','home','','bulk','','','',52,' costco |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,25165824,'2026-03-10','expense',1100,'GBP',1100,'GBP','','shopping','socks','','','','',56,'  | socks ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,28311552,'2026-03-10','expense',1500,'GBP',1500,'GBP','','kids','toys kids','','','','',62,'  | toys kids ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,30408704,'2026-03-10','expense',2400,'GBP',2400,'GBP','','fun','cinema','','','','',66,'  | cinema ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,31457280,'2026-03-10','expense',2340,'GBP',2340,'GBP','Chipotle','dining','','','Barclays Visa','','CHIPOTLE 2231 LONDON',68,' chipotle |  ',NULL,63864266005333,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,32505856,'2026-03-10','expense',1700,'GBP',1700,'GBP','Starbucks','coffee','','','Barclays Visa','','STARBUCKS 889 LONDON',70,' starbucks |  ',NULL,63864266005333,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,33554432,'2026-03-02','expense',4210,'GBP',4210,'GBP','Sainsbury''s','groceries','','','Barclays Visa','','SAINSBURYS S/MKTS 0412',NULL,' sainsburys |  ',63864266005333,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,33554433,'2026-03-03','transfer',15000,'GBP',15000,'GBP','Payment Thank You','','','','Barclays Visa','','PAYMENT THANK YOU',NULL,' payment thank you |  ',63864266005333,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,33554434,'2026-03-04','expense',1300,'GBP',1300,'GBP','Quuxly','other','','','Barclays Visa','','QUUXLY LTD',NULL,' quuxly |  ',63864266005333,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,35651584,'2026-03-05','expense',5500,'GBP',5500,'GBP','British Gas','bills','','','Checking 4321','','BRITISH GAS',NULL,' british gas |  ',107299541428011,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,35651585,'2026-03-06','expense',1099,'GBP',1099,'GBP','Netflix','subscriptions','','','Checking 4321','','NETFLIX.COM',NULL,' netflix |  ',107299541428011,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(104506390505416,42991616,'2026-03-10','expense',3000,'GBP',3000,'GBP','','dining','lunch','','','','',89,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,5242880,'2026-03-10','expense',90000,'USD',90000,'USD','','rent','rent','','','','',104,'  | rent ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,6291456,'2026-03-10','expense',1240,'USD',1240,'USD','Luigi''s','other','','','','','',106,' luigis |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,7340032,'2026-03-10','expense',1400,'USD',1400,'USD','Luigi''s','dining','pizza','','','','',108,' luigis | pizza ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,8388608,'2026-03-10','expense',6000,'USD',6000,'USD','','pets','vet Rex','','','','',110,'  | vet rex ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,15728640,'2026-03-10','expense',700,'USD',700,'USD','','home','seeds','garden','','','',124,'  | seeds ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,31457280,'2026-03-03','expense',4815,'USD',4815,'USD','Safeway','groceries','','','','','SAFEWAY #1234 OAKLAND CA',NULL,' safeway |  ',26349199863055,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,31457281,'2026-03-05','expense',3500,'USD',3500,'USD','Shell','fuel','','','','','SHELL OIL 5521',NULL,' shell |  ',26349199863055,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,31457282,'2026-03-06','expense',625,'USD',625,'USD','Café Zoë','coffee','','','','','CAFÉ ZOË',NULL,' cafe zoe |  ',26349199863055,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,33554432,'2026-03-09','expense',3175,'USD',3175,'USD','Walgreens','health','','kitchen','','','',148,' walgreens |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(108954973875812,36700160,'2026-03-10','expense',1600,'USD',1600,'USD','Zorbo','health','','kitchen','','','',155,' zorbo |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(84300802362769,4194304,'2026-03-10','expense',5420,'EUR',5420,'EUR','','groceries','groceries','','','Ann','',191,'  | groceries ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(84300802362769,5242880,'2026-03-10','expense',3800,'EUR',3800,'EUR','','dining','dinner','','','Bob','',193,'  | dinner ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(84300802362769,6291456,'2026-03-10','expense',6100,'EUR',6100,'EUR','','fuel','fuel','','','Bob','',195,'  | fuel ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(96270104532548,11534336,'2026-03-13','expense',6000,'CAD',6000,'CAD','','home','cleaner','','','','',NULL,'  | cleaner ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(96270104532548,12582912,'2026-03-15','income',290000,'CAD',290000,'CAD','','salary','salary','','','','',NULL,'  | salary ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(96270104532548,14680064,'2026-03-16','expense',185000,'CAD',185000,'CAD','','rent','rent','','','','',NULL,'  | rent ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(79846149159100,1048576,'2026-03-18','expense',1250,'USD',1250,'USD','','dining','lunch','','','','',229,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(79846149159100,2097152,'2026-03-03','expense',4815,'USD',4815,'USD','Safeway','groceries','','','','','SAFEWAY #1234 OAKLAND CA',NULL,' safeway |  ',19029889214202,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(79846149159100,2097153,'2026-03-05','expense',3500,'USD',3500,'USD','Shell','fuel','','','','','SHELL OIL 5521',NULL,' shell |  ',19029889214202,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(79846149159100,2097154,'2026-03-06','expense',625,'USD',625,'USD','Café Zoë','coffee','','','','','CAFÉ ZOË',NULL,' cafe zoe |  ',19029889214202,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(79846149159100,3145728,'2026-03-17','expense',2000,'EUR',2306,'USD','','transport','taxi','','','','',233,'  | taxi ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(23860787198224,3145728,'2026-02-10','expense',900,'CHF',900,'CHF','','dining','lunch','','','','',245,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(52364602062368,3145728,'2026-03-18','expense',400,'CHF',400,'CHF','','coffee','coffee','','','','',259,'  | coffee ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(52364602062368,3145729,'2026-03-18','expense',350,'CHF',350,'CHF','','dining','bagel','','','','',259,'  | bagel ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(3475508325937,3145728,'2026-03-18','expense',900,'CHF',900,'CHF','','dining','lunch','','','','',273,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(129191624461825,3145728,'2026-03-18','expense',900,'CHF',900,'CHF','','dining','lunch','','','','',281,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(95569279979093,3145728,'2026-03-03','expense',4000,'CHF',4000,'CHF','Safeway','groceries','','','','','',289,' safeway |  ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(95569279979093,4194304,'2026-03-03','expense',4815,'CHF',4815,'CHF','Safeway','groceries','','','','','SAFEWAY #1234 OAKLAND CA',NULL,' safeway |  ',34162733054473,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(95569279979093,4194305,'2026-03-05','expense',3500,'CHF',3500,'CHF','Shell','fuel','','','','','SHELL OIL 5521',NULL,' shell |  ',34162733054473,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(95569279979093,4194306,'2026-03-06','expense',625,'CHF',625,'CHF','Café Zoë','coffee','','','','','CAFÉ ZOË',NULL,' cafe zoe |  ',34162733054473,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(118128586417216,3145728,'2026-03-18','expense',300,'CHF',300,'CHF','','coffee','coffee','','','','',305,'  | coffee ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(118128586417216,4194304,'2026-03-18','expense',700,'CHF',700,'CHF','','dining','lunch','','','','',307,'  | lunch ',NULL,NULL,NULL,NULL);
INSERT INTO "transactions" VALUES(118128586417216,5242880,'2026-03-18','expense',1100,'CHF',1100,'CHF','','transport','taxi','','','','',309,'  | taxi ',NULL,NULL,NULL,NULL);
CREATE INDEX cache_by_sweep ON cache (sweep_at);
CREATE INDEX transactions_by_id ON transactions (ledger_id, id);
CREATE INDEX transactions_by_message ON transactions (ledger_id, message_id) WHERE message_id IS NOT NULL;
CREATE UNIQUE INDEX replies_by_token ON replies (token);
CREATE INDEX inbox_by_chat ON inbox (chat_id, id);
CREATE INDEX outbox_by_chat ON outbox (chat_id, id);
CREATE INDEX schedules_by_due ON schedules (due);
CREATE INDEX transactions_by_date ON transactions (
    ledger_id, date, id, kind, category, merchant, value, value_currency, currency, import_id
);
CREATE INDEX imports_by_ledger ON imports (ledger_id, visible);
COMMIT;
