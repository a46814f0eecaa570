CREATE TABLE events (
    session_key bigint NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    player text,
    type text NOT NULL,
    data text NOT NULL,
    secrets text
);
CREATE TABLE flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE listings (
    session_key bigint NOT NULL
);
CREATE TABLE sessions (
    session_key bigint NOT NULL,
    session_id text NOT NULL,
    watch_id text NOT NULL,
    game text NOT NULL,
    head bigint NOT NULL,
    notes text DEFAULT ''::text NOT NULL,
    erased boolean DEFAULT false NOT NULL
)
WITH (fillfactor='70');
ALTER TABLE sessions ALTER COLUMN session_key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME sessions_session_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE write_probe (
    writes bigint NOT NULL
);
INSERT INTO events VALUES
	(1, 1, 1798280806329, NULL, 'created', '{"grid":["# # 26\\ 22\\ #","# 12\\4 . . 17\\","\\28 . . . .","\\29 . . . .","# \\16 . . #"]}', NULL),
	(1, 2, 1798280806675, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"2acbb75eebfa166ceee2389f8115b65fc2451aa0b4a27deffd1dd1982dd33ce0"}'),
	(1, 3, 1798280806897, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"13ffc816f0c0705db2c0dc26733f638f096608d11c521df446a61ea370af356c"}'),
	(1, 4, 1798280806929, 'p1', 'digit_set', '{"cell":"r2c3","digit":3}', '{"request":{"id":"set","fingerprint":-385622194080500867}}'),
	(1, 5, 1798280807025, 'p2', 'digit_set', '{"cell":"r2c4","digit":9}', '{"request":{"id":7,"fingerprint":-6427272895794608568}}'),
	(1, 6, 1798280807081, 'p2', 'checked', '{"solvable":false,"lastGood":4}', '{"request":{"id":"check","fingerprint":9114417111843875491}}'),
	(1, 7, 1798280807103, 'p2', 'rewound', '{"to":4,"parts":[{"part":"digit","cell":"r2c4"}]}', '{"request":{"id":"rewind","fingerprint":9136171483777993820}}'),
	(1, 8, 1798280807134, 'p1', 'marks_set', '{"cell":"r3c2","digits":[5,7]}', '{"request":{"id":"mark","fingerprint":-173029822134083156}}'),
	(1, 9, 1798280807172, 'p1', 'candidates_shown', '{"cell":"r3c3"}', '{"request":{"id":"shown","fingerprint":-3299612014687656395}}'),
	(1, 10, 1798280807193, 'p1', 'candidates_hidden', '{"cell":"r3c3"}', '{"request":{"id":"hidden","fingerprint":3493523519784940657}}'),
	(1, 11, 1798280807221, 'p2', 'digit_set', '{"cell":"r5c3","digit":9}', NULL),
	(1, 12, 1798280807242, 'p1', 'digit_cleared', '{"cell":"r5c3"}', '{"request":{"id":"clear","fingerprint":-2358079096939216608}}'),
	(1, 13, 1798280807265, 'p1', 'undone', '{"move":12,"parts":[{"part":"digit","cell":"r5c3","digit":9,"by":"p2"}]}', '{"request":{"id":"undo","fingerprint":6692209225339309048}}'),
	(1, 14, 1798280807289, 'p1', 'redone', '{"undo":13,"parts":[{"part":"digit","cell":"r5c3"}]}', '{"request":{"id":"redo","fingerprint":7214234025408244267}}'),
	(1, 15, 1798280807333, 'p2', 'hinted', '{"hint":{"cell":"r2c4","technique":"last_cell","text":"4 across has 3 so far, and one empty cell. That leaves one digit for this cell.","runs":[{"from":"r2c3","direction":"across"}],"candidates":{},"earlier":[]}}', '{"request":{"id":"hint","fingerprint":-7469321210667730598}}'),
	(1, 16, 1798280807394, 'p2', 'digit_deduced', '{"cell":"r2c4","digit":1,"hint":{"cell":"r2c4","technique":"last_cell","text":"4 across has 3 so far, and one empty cell. So this cell is 1.","runs":[{"from":"r2c3","direction":"across"}],"candidates":{},"earlier":[]}}', '{"request":{"id":"step","fingerprint":-7963333452494992324}}'),
	(1, 17, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r5c3","digit":9,"hint":{"cell":"r5c3","technique":"one_combination","text":"16 across can only be 7 + 9. 26 down still needs 23 from 3 cells, which leaves 6 + 8 + 9. So this cell is 9.","runs":[{"from":"r5c3","direction":"across"},{"from":"r2c3","direction":"down"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 18, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r5c4","digit":7,"continued":true,"hint":{"cell":"r5c4","technique":"last_cell","text":"16 across has 9 so far, and one empty cell. So this cell is 7.","runs":[{"from":"r5c3","direction":"across"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 19, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r4c3","digit":8,"continued":true,"hint":{"cell":"r4c3","technique":"one_combination","text":"29 across can only be 5 + 7 + 8 + 9. 26 down still needs 14 from 2 cells and cannot repeat its 3 or 9, which leaves 6 + 8. So this cell is 8.","runs":[{"from":"r4c2","direction":"across"},{"from":"r2c3","direction":"down"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 20, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r3c3","digit":6,"continued":true,"hint":{"cell":"r3c3","technique":"last_cell","text":"26 down has 20 so far, and one empty cell. So this cell is 6.","runs":[{"from":"r2c3","direction":"down"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 21, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r4c5","digit":9,"continued":true,"hint":{"cell":"r4c5","technique":"one_combination","text":"29 across already has 8. 17 down can only be 8 + 9. So this cell is 9.","runs":[{"from":"r4c2","direction":"across"},{"from":"r3c5","direction":"down"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 22, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r3c5","digit":8,"continued":true,"hint":{"cell":"r3c5","technique":"last_cell","text":"17 down has 9 so far, and one empty cell. So this cell is 8.","runs":[{"from":"r3c5","direction":"down"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 23, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r4c4","digit":5,"continued":true,"hint":{"cell":"r4c4","technique":"one_combination","text":"22 down already has 1 and 7. 29 across still needs 12 from 2 cells and cannot repeat its 8 or 9, which leaves 5 + 7. So this cell is 5.","runs":[{"from":"r2c4","direction":"down"},{"from":"r4c2","direction":"across"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 24, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r3c4","digit":9,"continued":true,"hint":{"cell":"r3c4","technique":"last_cell","text":"22 down has 13 so far, and one empty cell. So this cell is 9.","runs":[{"from":"r2c4","direction":"down"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 25, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r3c2","digit":5,"continued":true,"hint":{"cell":"r3c2","technique":"last_cell","text":"28 across has 23 so far, and one empty cell. So this cell is 5.","runs":[{"from":"r3c2","direction":"across"}],"candidates":{},"earlier":[]}}', NULL),
	(1, 26, 1798280807451, 'p1', 'digit_deduced', '{"cell":"r4c2","digit":7,"continued":true,"hint":{"cell":"r4c2","technique":"last_cell","text":"12 down has 5 so far, and one empty cell. So this cell is 7.","runs":[{"from":"r3c2","direction":"down"}],"candidates":{},"earlier":[]}}', '{"request":{"id":"solve","fingerprint":-8492645997421909010}}'),
	(1, 27, 1798280807517, 'p2', 'chat_posted', '{"text":"Ça y est: \"done\" \\ it''s 🧩"}', '{"request":{"id":1.50,"fingerprint":-2485002190692683585}}'),
	(2, 1, 1798280807798, NULL, 'created', '{"grid":["# 4\\ 3\\","\\3 . .","\\4 . ."],"help":"hints"}', NULL),
	(2, 2, 1798280807812, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"557203daf24ca5d6166eb899155905bcf31880230fe2b0cc810e3a959d3248e9"}'),
	(2, 3, 1798280807848, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"694b1acee981d31ddba5153b74634bf14545c48d71aa90d896f1cb30f8a43141"}'),
	(2, 4, 1798280807869, 'p1', 'digit_set', '{"cell":"r2c2","digit":1}', NULL),
	(2, 5, 1798280807889, 'p2', 'marks_set', '{"cell":"r3c3","digits":[1,2]}', NULL),
	(2, 6, 1798280807910, 'p2', 'candidates_shown', '{}', '{"request":{"id":"all","fingerprint":1334108769017655207}}'),
	(2, 7, 1798280807934, 'p2', 'hinted', '{"hint":{"cell":"r2c3","technique":"last_cell","text":"3 across has 1 so far, and one empty cell. That leaves one digit for this cell.","runs":[{"from":"r2c2","direction":"across"}],"candidates":{},"earlier":[]}}', NULL),
	(2, 8, 1798280807959, 'p1', 'digit_set', '{"cell":"r3c2","digit":1}', NULL),
	(2, 9, 1798280807983, 'p1', 'checked', '{"solvable":false,"lastGood":7}', NULL),
	(3, 1, 1798280808186, NULL, 'created', '{"grid":["# 4\\ 3\\","\\3 . .","\\4 . ."]}', NULL),
	(3, 2, 1798280808208, 'p1', 'player_joined', '{"name":"Zoë Wolfeschlegelsteinhausen-Bergerdo 🧩!","host":true}', '{"tokenHash":"beeaea078eef8200086c2dacd48f07df793db70d6147276e4d0d1ed4acf41b81"}'),
	(3, 3, 1798280808235, 'p2', 'player_joined', '{"name":"Zoë Wolfeschlegelsteinhausen-Bergerdo  2","host":false}', '{"tokenHash":"60d6562d282b95c108161e8603b71341110072bae1de55d8b80934bef1b30348"}'),
	(3, 4, 1798280808263, 'p3', 'player_joined', '{"name":"Cy","host":false}', '{"tokenHash":"fdee23124014d34c2987792fa2c442273a3b24826a23e2b7f39c153bbe57e25b"}'),
	(3, 5, 1798280808305, 'p4', 'player_joined', '{"name":"Di","host":false}', '{"tokenHash":"945e3ff909840c2deb11c9c852c3a7eaf533cdf7fe135776d4f3b41902507b61"}'),
	(3, 6, 1798280808358, 'p5', 'player_joined', '{"name":"Player 5","host":false}', '{"tokenHash":"fb0ea132621d68cdf06666206788f1c261d3bf4da92c74723b246441300a8ea8"}'),
	(3, 7, 1798280808405, 'p5', 'player_renamed', '{"name":"Cy 2"}', '{"request":{"id":"rename","fingerprint":4623186682802273610}}'),
	(3, 8, 1798280808480, 'p3', 'digit_set', '{"cell":"r2c2","digit":1}', NULL),
	(3, 9, 1798280808511, 'p4', 'digit_set', '{"cell":"r3c3","digit":1}', NULL),
	(3, 10, 1798280808537, 'p1', 'host_changed', '{"player":"p2"}', '{"request":{"id":"promote","fingerprint":-6020632446511102288}}'),
	(3, 11, 1798280808564, 'p2', 'player_kicked', '{"player":"p3"}', '{"request":{"id":"kick","fingerprint":-7786234253539437153}}'),
	(3, 12, 1798280808611, 'p1', 'host_changed', '{"player":"p1"}', '{"request":{"id":"claim","fingerprint":-2822270922693315381}}'),
	(3, 13, 1798280808647, 'p1', 'seat_released', '{"player":"p4"}', '{"request":{"id":"release","fingerprint":-4284518190984256525}}'),
	(3, 14, 1798280808681, 'p1', 'lock_set', '{"locked":true}', '{"request":{"id":"lock","fingerprint":-6246673091347814389}}'),
	(3, 15, 1798280808722, 'p4', 'seat_taken', '{"host":false}', '{"tokenHash":"a52988519c2792dcea7eef949f72a02a88595679fb3bc9aab3eae6bce588f32a"}'),
	(3, 16, 1798280808768, 'p1', 'host_changed', '{"player":"p5"}', NULL),
	(3, 17, 1798280808791, 'p5', 'player_left', '{"newHost":"p1"}', NULL),
	(3, 18, 1798280808820, 'p1', 'seat_released', '{"player":"p4"}', NULL),
	(3, 19, 1798280808843, 'p1', 'table_moved', '{}', '{"session":"devdpa48daty","watch":"e7szsepvfzvk","request":{"id":"again","fingerprint":8671700388365384003}}'),
	(4, 1, 1798280809006, NULL, 'created', '{"grid":["# 4\\ 3\\","\\3 . .","\\4 . ."],"mode":"race"}', NULL),
	(4, 2, 1798280809018, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"2f3dc1c069e28c876031caeab3eeb4bdbd9db576e3d71f2156739f663bec0ee4"}'),
	(4, 3, 1798280809047, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"bb045e3c42e4aae2dbf1e3d3b2278f024f8cb8ccdfab251cc07366464da067ac"}'),
	(4, 4, 1798280809066, 'p1', 'countdown_started', '{"startsAt":1798280810066}', '{"request":{"id":"start","fingerprint":-299216068004565773}}'),
	(4, 5, 1798280810069, NULL, 'race_started', '{}', NULL),
	(4, 6, 1798280810085, 'p1', 'digit_set', '{"cell":"r2c2","digit":2}', NULL),
	(4, 7, 1798280810101, 'p1', 'marks_set', '{"cell":"r3c2","digits":[1,3]}', NULL),
	(4, 8, 1798280810113, 'p2', 'digit_set', '{"cell":"r2c2","digit":1}', NULL),
	(4, 9, 1798280810125, 'p2', 'digit_set', '{"cell":"r2c3","digit":2}', NULL),
	(4, 10, 1798280810139, 'p2', 'digit_set', '{"cell":"r3c2","digit":3}', NULL),
	(4, 11, 1798280810151, 'p2', 'digit_set', '{"cell":"r3c3","digit":1}', NULL),
	(4, 12, 1798280810166, 'p1', 'race_ended', '{}', '{"request":{"id":"finish","fingerprint":849408915947050453}}'),
	(5, 1, 1798280810307, NULL, 'created', '{"grid":["# 4\\ 3\\","\\3 . .","\\4 . ."],"mode":"race"}', NULL),
	(5, 2, 1798280810315, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"890f2bcd374a0bd00376cc81274e1268d2c3e2bcfa1d224187c9885d61ff97d5"}'),
	(5, 3, 1798280810330, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"67449037a526a96bf8995d72329bdcefc676b78f0398a82bfaef47231ce329a8"}'),
	(5, 4, 1798280810342, 'p1', 'race_started', '{}', NULL),
	(5, 5, 1798280810355, 'p1', 'digit_set', '{"cell":"r2c2","digit":1}', NULL),
	(5, 6, 1798280810367, 'p2', 'digit_set', '{"cell":"r3c3","digit":2}', '{"request":{"id":"secret","fingerprint":3703534609287749475}}'),
	(5, 7, 1798280810377, 'p2', 'marks_set', '{"cell":"r2c3","digits":[2,4]}', NULL),
	(5, 8, 1798280810389, 'p2', 'undone', '{"move":7,"parts":[{"part":"marks","cell":"r2c3","digits":[]}]}', NULL),
	(6, 1, 1798280810539, NULL, 'created', '{"size":3,"dice":"mix","seconds":60,"minLength":3,"rounds":2,"cancelShared":true}', '{"grid":[["m","m","g"],["e","u","s"],["k","d","e"]],"seed":5}'),
	(6, 2, 1798280810571, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"1e2b9489938f0f0e469d56167bcfff4fad572c81cb48afc97fccd342840c168b"}'),
	(6, 3, 1798280810605, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"12f3d50d901d2ff448cf027c6c06e0e795743ce66ea52ceac08b5d41c270b7aa"}'),
	(6, 4, 1798280810627, 'p1', 'countdown_started', '{"startsAt":1798280811627}', NULL),
	(6, 5, 1798280811630, NULL, 'round_started', '{"tiles":[["m","m","g"],["e","u","s"],["k","d","e"]],"wordCount":18,"possiblePoints":22}', NULL),
	(6, 6, 1798280811654, 'p1', 'word_found', '{"word":"emu","points":1}', '{"request":{"id":"word","fingerprint":7005527706665991179}}'),
	(6, 7, 1798280811672, 'p2', 'word_found', '{"word":"emu","points":1}', NULL),
	(6, 8, 1798280811684, 'p2', 'word_found', '{"word":"gummed","points":3}', NULL),
	(6, 9, 1798280811693, 'p2', 'undone', '{"move":8,"parts":[{"part":"word","word":"gummed"}]}', NULL),
	(6, 10, 1798280811707, 'p2', 'redone', '{"undo":9,"parts":[{"part":"word","word":"gummed","points":3}]}', NULL),
	(6, 11, 1798280811722, 'p1', 'round_paused', '{}', '{"request":{"id":"pause","fingerprint":7671676855018333558}}'),
	(6, 12, 1798280811737, 'p1', 'round_resumed', '{}', '{"request":{"id":"resume","fingerprint":286188379400463131}}'),
	(6, 13, 1798280811749, 'p1', 'round_ended', '{"missed":["suede","duke","emus","gums","muse","smug","sued","used","due","gum","mud","mug","sue","sum","use","sedum"],"everyday":15}', NULL),
	(6, 14, 1798280811775, 'p2', 'word_appealed', '{"word":"mugs"}', '{"request":{"id":"appeal","fingerprint":-4647546012828451016}}'),
	(6, 15, 1798280811785, 'p1', 'word_accepted', '{"word":"mugs","points":1,"players":["p2","p1"]}', '{"request":{"id":"accept","fingerprint":-854547361611947296}}'),
	(6, 16, 1798280811825, 'p1', 'round_started', '{"tiles":[["t","i","e"],["e","r","h"],["a","l","n"]],"wordCount":5,"possiblePoints":5}', NULL),
	(6, 17, 1798280811849, 'p1', 'round_ended', '{"missed":["are","art","ear","era","tea"],"everyday":5}', NULL),
	(7, 1, 1798280811988, NULL, 'created', '{"size":3,"dice":"mix","seconds":600,"minLength":3,"rounds":1,"cancelShared":true}', '{"grid":[["m","m","g"],["e","u","s"],["k","d","e"]]}'),
	(7, 2, 1798280812001, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"a1fe4b45aba78133a689ffd8dc56cabb9f311179fb4ab70c5568a5a2b6fc604a"}'),
	(7, 3, 1798280812024, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"3a80f28c3cd022c531126b26ed6ed8db4e8b916f6a0a52c145dee068235912b0"}'),
	(7, 4, 1798280812042, 'p1', 'round_started', '{"tiles":[["m","m","g"],["e","u","s"],["k","d","e"]],"wordCount":18,"possiblePoints":22}', NULL),
	(7, 5, 1798280812051, 'p1', 'word_found', '{"word":"duke","points":1}', NULL),
	(7, 6, 1798280812060, 'p2', 'word_found', '{"word":"smug","points":1}', NULL),
	(7, 7, 1798280812068, 'p1', 'round_paused', '{}', NULL),
	(8, 1, 1798280812196, NULL, 'created', '{"size":3,"dice":"mix","seconds":1,"minLength":3,"rounds":2,"cancelShared":false}', '{"grid":[["m","m","g"],["e","u","s"],["k","d","e"]]}'),
	(8, 2, 1798280812212, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"28e42bb7f25f4aca968765daac2e6d29a61c2d8c2d80b9eab8a8d42322a5ef9e"}'),
	(8, 3, 1798280812225, 'p1', 'round_started', '{"tiles":[["m","m","g"],["e","u","s"],["k","d","e"]],"wordCount":18,"possiblePoints":22}', NULL),
	(8, 4, 1798280813227, NULL, 'round_ended', '{"missed":["suede","duke","emus","gums","muse","smug","sued","used","due","emu","gum","mud","mug","sue","sum","use","gummed","sedum"],"everyday":16}', NULL),
	(8, 5, 1798280813237, 'p1', 'word_appealed', '{"word":"mugs"}', NULL),
	(9, 1, 1798280813378, NULL, 'created', '{"size":3,"dice":"mix","seconds":0,"minLength":3,"rounds":1,"cancelShared":true}', '{"grid":[["qu","i","t"],["e","s","a"],["r","n",""]]}'),
	(9, 2, 1798280813384, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"36d0bb9e1882c19da372c248b685f995deefb33c6ee7210179a02356dcb52082"}'),
	(9, 3, 1798280813394, 'p1', 'round_started', '{"tiles":[["qu","i","t"],["e","s","a"],["r","n",""]],"wordCount":1,"possiblePoints":1}', NULL),
	(9, 4, 1798280813399, 'p1', 'word_found', '{"word":"quit","points":1}', NULL),
	(10, 1, 1798280813532, NULL, 'created', '{"pieces":[[0,1,0,0],[0,2,0,1],[0,3,0,2],[0,4,0,3],[0,0,0,4]]}', NULL),
	(10, 2, 1798280813550, 'p1', 'player_joined', '{"name":"Ann","host":true}', '{"tokenHash":"8344ade02a1ddd8c5834c5a468d5a9aebb058e30e3b81561bbb41f7801e55d4c"}'),
	(10, 3, 1798280813571, 'p2', 'player_joined', '{"name":"Bob","host":false}', '{"tokenHash":"0b4844efbead3ac6b6b2e743daf72f6a5cfa3ee1a91f5592df5e3feb01a45356"}'),
	(10, 4, 1798280813580, 'p2', 'piece_placed', '{"piece":"k2","cell":"r1c4","turn":0}', '{"request":{"id":"place","fingerprint":2157675377516485158}}'),
	(10, 5, 1798280813598, 'p1', 'piece_lifted', '{"piece":"k2"}', '{"request":{"id":"lift","fingerprint":-6777236673181630099}}'),
	(10, 6, 1798280813607, 'p1', 'undone', '{"move":5,"parts":[{"part":"placement","piece":"k2","cell":"r1c4","turn":0,"by":"p2"}]}', NULL),
	(10, 7, 1798280813622, 'p1', 'piece_deduced', '{"piece":"k2","text":"The piece in r1c4 cannot join up with the corner from there, so it goes back to the tray."}', NULL),
	(10, 8, 1798280813622, 'p1', 'piece_deduced', '{"piece":"k2","cell":"r1c2","turn":0,"continued":true,"text":"The piece to the left of r1c2 ends in the edge 1, and only one other piece has it."}', NULL),
	(10, 9, 1798280813622, 'p1', 'piece_deduced', '{"piece":"k3","cell":"r1c3","turn":0,"continued":true,"text":"The piece to the left of r1c3 ends in the edge 2, and only one other piece has it."}', NULL),
	(10, 10, 1798280813622, 'p1', 'piece_deduced', '{"piece":"k4","cell":"r1c4","turn":0,"continued":true,"text":"The piece to the left of r1c4 ends in the edge 3, and only one other piece has it."}', NULL),
	(10, 11, 1798280813622, 'p1', 'piece_deduced', '{"piece":"k5","cell":"r1c5","turn":0,"continued":true,"text":"The piece to the left of r1c5 ends in the edge 4, and only one other piece has it."}', NULL),
	(10, 12, 1798280813644, 'p1', 'rewound', '{"to":4,"parts":[{"part":"placement","piece":"k2","cell":"r1c4","turn":0,"by":"p2"},{"part":"placement","piece":"k3"},{"part":"placement","piece":"k4"},{"part":"placement","piece":"k5"}]}', NULL),
	(10, 13, 1798280813654, 'p2', 'piece_deduced', '{"piece":"k2","text":"The piece in r1c4 cannot join up with the corner from there, so it goes back to the tray."}', NULL),
	(10, 14, 1798280813666, 'p2', 'piece_deduced', '{"piece":"k2","cell":"r1c2","turn":0,"text":"The piece to the left of r1c2 ends in the edge 1, and only one other piece has it."}', NULL),
	(11, 1, 1798280806329, NULL, 'created', '{"grid":["# # 26\\ 22\\ #","# 12\\4 . . 17\\","\\28 . . . .","\\29 . . . .","# \\16 . . #"]}', NULL),
	(11, 2, 1798280806675, 'p1', 'player_joined', '{"name":"Ann","host":true}', NULL),
	(11, 3, 1798280806897, 'p2', 'player_joined', '{"name":"Bob","host":false}', NULL),
	(11, 4, 1798280806929, 'p1', 'digit_set', '{"cell":"r2c3","digit":3}', NULL),
	(11, 5, 1798280807025, 'p2', 'digit_set', '{"cell":"r2c4","digit":9}', NULL),
	(11, 6, 1798280807081, 'p2', 'checked', '{"solvable":false,"lastGood":4}', NULL),
	(11, 7, 1798280807103, 'p2', 'rewound', '{"to":4,"parts":[{"part":"digit","cell":"r2c4"}]}', NULL),
	(11, 8, 1798280807134, 'p1', 'marks_set', '{"cell":"r3c2","digits":[5,7]}', NULL),
	(11, 9, 1798280807172, 'p1', 'candidates_shown', '{"cell":"r3c3"}', NULL),
	(11, 10, 1798280807193, 'p1', 'candidates_hidden', '{"cell":"r3c3"}', NULL),
	(11, 11, 1798280807221, 'p2', 'digit_set', '{"cell":"r5c3","digit":9}', NULL),
	(11, 12, 1798280807242, 'p1', 'digit_cleared', '{"cell":"r5c3"}', NULL),
	(11, 13, 1798280813810, NULL, 'reopened', '{}', NULL),
	(11, 14, 1798280813864, 'p2', 'seat_taken', '{"host":true}', '{"tokenHash":"78d7efcbf0aef896d72a05a8371e34fb616cc2b8439015ca661cdbf3ef06114e"}'),
	(11, 15, 1798280813884, 'p3', 'player_joined', '{"name":"Cy","host":false}', '{"tokenHash":"46a49578142171431d147794d805fdd1007e2629d216c3888e1e53698dec1336"}'),
	(11, 16, 1798280813898, 'p2', 'digit_set', '{"cell":"r4c2","digit":7}', '{"request":{"id":"set","fingerprint":6112774519827676542}}'),
	(12, 1, 1798183647099, NULL, 'created', '{"size":3,"dice":"mix","seconds":60,"minLength":3,"rounds":2,"cancelShared":true}', NULL),
	(12, 2, 1798183647117, 'p1', 'player_joined', '{"name":"Ann","host":true}', NULL),
	(12, 3, 1798183647140, 'p2', 'player_joined', '{"name":"Bob","host":false}', NULL),
	(12, 4, 1798183647156, 'p1', 'countdown_started', '{"startsAt":1798183648156}', NULL),
	(12, 5, 1798183648157, NULL, 'round_started', '{"tiles":[["m","m","g"],["e","u","s"],["k","d","e"]],"wordCount":32,"possiblePoints":39}', NULL),
	(12, 6, 1798183648178, 'p1', 'word_found', '{"word":"emu","points":1}', NULL),
	(12, 7, 1798183648194, 'p2', 'word_found', '{"word":"emu","points":1}', NULL),
	(12, 8, 1798183648202, 'p2', 'word_found', '{"word":"gummed","points":3}', NULL),
	(12, 9, 1798183648209, 'p2', 'undone', '{"move":8,"parts":[{"part":"word","word":"gummed"}]}', NULL),
	(12, 10, 1798183648225, 'p2', 'redone', '{"undo":9,"parts":[{"part":"word","word":"gummed","points":3}]}', NULL),
	(12, 11, 1798183648230, 'p1', 'round_paused', '{}', NULL),
	(12, 12, 1798183648236, 'p1', 'round_resumed', '{}', NULL),
	(12, 13, 1798183648241, 'p1', 'round_ended', '{"missed":["summed","mused","suede","dues","duke","emus","gums","muds","mugs","muse","smug","sued","used","due","dug","gum","med","mud","mug","mum","sue","sum","use","sedum","dugs","meds","mums","ems","mus","umm"],"everyday":23}', NULL),
	(12, 14, 1798183648272, 'p2', 'word_appealed', '{"word":"mmg"}', NULL),
	(12, 15, 1798183648283, 'p1', 'word_accepted', '{"word":"mmg","points":1,"players":["p2"]}', NULL),
	(12, 16, 1798183648305, 'p1', 'round_started', '{"tiles":[["p","u","i"],["b","r","t"],["h","t","e"]],"wordCount":24,"possiblePoints":33}', NULL),
	(12, 17, 1798183648323, 'p1', 'round_ended', '{"missed":["butter","putter","brute","trite","utter","pure","putt","rite","thru","tire","bur","but","ire","pub","put","ret","rub","rut","tub","bruit","uteri","brut","burp","butt"],"everyday":19}', NULL),
	(12, 18, 1798183648334, 'p1', 'chat_posted', '{"text":"Hello"}', NULL),
	(12, 19, 1798280814083, NULL, 'reopened', '{}', NULL),
	(12, 20, 1798280814119, 'p1', 'seat_taken', '{"host":true}', '{"tokenHash":"95716b3f68b3b1b205a92a48571bc54869337f254b6629612b243f27f24c45fb"}'),
	(12, 21, 1798280814133, 'p1', 'chat_posted', '{"text":"Back again"}', NULL),
	(13, 1, 1798280814263, NULL, 'created', '{"pieces":[[0,0,1569548986,215764589],[0,0,874970314,1569548986],[0,77814905,874970314,0],[0,215764589,77814905,0]]}', NULL);
INSERT INTO flyway_schema_history VALUES
	(1, '1', 'logs', 'SQL', 'V1__logs.sql', 1391744935, 'gridlog', '2026-12-26 10:26:45.383249', 33, true);
INSERT INTO listings VALUES
	(1),
	(2),
	(3),
	(5),
	(7),
	(10),
	(13);
INSERT INTO sessions OVERRIDING SYSTEM VALUE VALUES
	(4, '6x5hqtvhjbgt', 'qmyejf5d5rd3', 'kakuro', 12, '', false),
	(11, 'vp6z5zrcmjwn', 'xfvwqgeq9e85', 'kakuro', 16, '', false),
	(5, 'dvyxypj2s2zg', 'xd89jw9m7zr6', 'kakuro', 8, '', false),
	(12, '7dvm9pcd75rz', 'c82cqbjgrcf7', 'boggle', 21, '', false),
	(13, 'p6rkbz2vk9ea', 'q9dqygfecke3', 'jigsaw', 1, '', false),
	(1, 'rx5ek3cx4meb', '6gbkha3crkrs', 'kakuro', 27, '', false),
	(2, 'devdpa48daty', 'e7szsepvfzvk', 'kakuro', 9, '7251181475246204405 1798280808005000
-4076879634570467296 1798280808005000', false),
	(6, 'bpbf6pfpyzmk', '2ntc8evqtytq', 'boggle', 17, '', false),
	(7, '42shv72jncpb', 'nvm3w4mspa29', 'boggle', 7, '', false),
	(8, 'y49j6m6je9mq', 'zpnmjykvswpx', 'boggle', 5, '', false),
	(3, 'd6vdsxqya7bg', '3gg3g8bdgzr5', 'kakuro', 19, '', false),
	(9, '8phbhmpcgavc', 'r97grpweht8q', 'boggle', 4, '', false),
	(10, 'hzq6bzjsxawt', 'ehwhvzbhfme2', 'jigsaw', 14, '', false);
INSERT INTO write_probe VALUES
	(0);
SELECT pg_catalog.setval('sessions_session_key_seq', 13, true);
ALTER TABLE ONLY events
    ADD CONSTRAINT events_pkey PRIMARY KEY (session_key, seq);
ALTER TABLE ONLY flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (session_key);
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_session_id_key UNIQUE (session_id);
ALTER TABLE ONLY sessions
    ADD CONSTRAINT sessions_watch_id_key UNIQUE (watch_id);
CREATE INDEX flyway_schema_history_s_idx ON flyway_schema_history USING btree (success);
CREATE INDEX unfinished_erasures ON sessions USING btree (session_key) WHERE erased;
ALTER TABLE ONLY listings
    ADD CONSTRAINT listings_session_key_fkey FOREIGN KEY (session_key) REFERENCES sessions(session_key) ON DELETE CASCADE;
