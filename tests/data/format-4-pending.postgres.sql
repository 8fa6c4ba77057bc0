CREATE FUNCTION public.refuse_second_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'a game cannot change twice at one revision';
END
$$;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.challenge_pings (
    challenger_id bigint NOT NULL,
    invited_id bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.extra_puzzles (
    user_id bigint NOT NULL,
    number bigint NOT NULL,
    grade bigint NOT NULL,
    start text NOT NULL,
    solution text NOT NULL,
    tries text NOT NULL
);
CREATE TABLE public.games (
    id bigint NOT NULL,
    revision bigint NOT NULL,
    rules text NOT NULL,
    stones bigint NOT NULL,
    deal text NOT NULL,
    start text NOT NULL,
    first text NOT NULL,
    clock text NOT NULL,
    sowings text NOT NULL,
    blue_id bigint,
    blue_name text,
    red_id bigint,
    red_name text,
    level text,
    phase text NOT NULL,
    forfeiter text,
    asking text,
    rematched bigint NOT NULL,
    assisted bigint NOT NULL,
    is_practice bigint NOT NULL,
    under_way bigint NOT NULL,
    is_open bigint NOT NULL,
    guild_id bigint,
    channel_id bigint,
    reachable bigint NOT NULL,
    message_id bigint,
    changed_at bigint NOT NULL,
    deadline bigint NOT NULL,
    blue_touched_at bigint NOT NULL,
    red_touched_at bigint NOT NULL,
    blue_nudged_at bigint,
    red_nudged_at bigint,
    version bigint DEFAULT 0 NOT NULL,
    stakes text DEFAULT 'rated'::text NOT NULL,
    is_private bigint DEFAULT 0 NOT NULL,
    can_post bigint DEFAULT 0 NOT NULL,
    takeback_sowing bigint DEFAULT 0 NOT NULL,
    takeback_pending bigint DEFAULT 0 NOT NULL,
    counted_until bigint DEFAULT 0 NOT NULL,
    is_overdue bigint DEFAULT 0 NOT NULL,
    calls text DEFAULT 'called'::text NOT NULL,
    rung bigint,
    tournament_id bigint,
    round bigint,
    language text DEFAULT 'en'::text NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE public.globals (
    last_game_id bigint NOT NULL,
    alive_at bigint,
    is_down bigint DEFAULT 0 NOT NULL,
    daily_batch_at bigint DEFAULT 0 NOT NULL,
    usual_silence bigint DEFAULT 55 NOT NULL,
    uploader_id bigint DEFAULT 0 NOT NULL,
    uploader_until bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.hints (
    game_id bigint NOT NULL,
    sowings text NOT NULL,
    pit text NOT NULL,
    margin bigint NOT NULL,
    is_proved bigint NOT NULL,
    line text NOT NULL,
    gain text NOT NULL
);
CREATE UNLOGGED TABLE public.interactions (
    id bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.outages (
    ended_at bigint NOT NULL,
    began_at bigint NOT NULL
);
CREATE TABLE public.owed (
    kind text NOT NULL,
    game_id bigint NOT NULL,
    subject bigint NOT NULL,
    version bigint NOT NULL,
    task text NOT NULL,
    owed_at bigint NOT NULL,
    due_at bigint NOT NULL,
    failures bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.processes (
    id bigint NOT NULL,
    alive_at bigint NOT NULL
);
CREATE TABLE public.puzzle_tries (
    user_id bigint NOT NULL,
    day bigint NOT NULL,
    tries text NOT NULL,
    solved_on_the_day bigint NOT NULL,
    guild_id bigint
);
CREATE TABLE public.puzzles (
    day bigint NOT NULL,
    start text NOT NULL,
    solution text NOT NULL
);
CREATE TABLE public.results (
    user_id bigint NOT NULL,
    number bigint NOT NULL,
    game_id bigint NOT NULL,
    finished_at bigint NOT NULL,
    level text,
    rival_id bigint,
    outcome text NOT NULL,
    margin bigint,
    streak bigint NOT NULL,
    is_feat bigint NOT NULL,
    rating bigint,
    is_provisional bigint,
    rating_change bigint,
    held_perfect bigint DEFAULT 0 NOT NULL,
    rung_before bigint,
    rung_after bigint
);
CREATE TABLE public.reviews (
    game_id bigint NOT NULL,
    verdicts text NOT NULL
);
CREATE TABLE public.servers (
    id bigint NOT NULL,
    version bigint NOT NULL,
    season bigint NOT NULL,
    daily_channel_id bigint,
    daily_hour bigint,
    daily_next_at bigint,
    daily_posted_at bigint,
    daily_obstacle text,
    language text,
    daily_language text
);
CREATE TABLE public.standings (
    user_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    season bigint NOT NULL,
    name text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins bigint NOT NULL,
    streak bigint NOT NULL,
    longest_streak bigint NOT NULL,
    played_at bigint,
    has_rated_game bigint NOT NULL,
    puzzles bigint NOT NULL,
    is_removed bigint NOT NULL
);
CREATE TABLE public.tokens (
    game_id bigint NOT NULL,
    message_id bigint NOT NULL,
    is_acknowledged bigint NOT NULL,
    is_original bigint NOT NULL,
    secret text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.tournament_entries (
    user_id bigint NOT NULL,
    tournament_id bigint NOT NULL,
    has_won bigint NOT NULL
);
CREATE TABLE public.tournaments (
    id bigint NOT NULL,
    version bigint NOT NULL,
    stage text NOT NULL,
    is_open bigint NOT NULL,
    due_at bigint,
    organiser_id bigint,
    rules text NOT NULL,
    stones bigint NOT NULL,
    deal text NOT NULL,
    clock text NOT NULL,
    rounds bigint,
    is_weekly bigint NOT NULL,
    opens_at bigint NOT NULL,
    starts_at bigint NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint,
    thread text NOT NULL,
    progress text NOT NULL,
    language text DEFAULT 'en'::text NOT NULL
);
CREATE TABLE public.users (
    id bigint NOT NULL,
    style text DEFAULT 'emoji'::text NOT NULL,
    mutes_turns bigint DEFAULT 0 NOT NULL,
    reset_at_result bigint DEFAULT 0 NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    mutes_challenges bigint DEFAULT 0 NOT NULL,
    language text
);
INSERT INTO public._sqlx_migrations VALUES (4, 'tables', '2026-12-30 06:15:17.60799+00', true, '\xf13520a0236729e2e303548fa3b1a3bf5a87acc301dbd2976d0a299c87f787d44b9b5cf5da6d13a3bb377e2a26a98dd8', 219919667);
INSERT INTO public.games VALUES (1800014325299, 4, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', 'AA', 1400000000000000012, 'Dee', 1400000000000000013, 'Eve', NULL, 'resigned', 'red', NULL, 0, 0, 0, 1, 0, 100, 101, 1, 1400000000000000032, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 6, 'rated', 0, 1, 0, 0, 1800014326, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014326799, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', 1400000000000000010, 'Bob', NULL, 'resigned', 'red', NULL, 0, 0, 0, 0, 0, 100, 1400000000000000051, 1, 1400000000000000060, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014326, 0, 'uncalled', NULL, 1800014326798, 1, 'en');
INSERT INTO public.games VALUES (1800014326800, 0, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000009, 'Ann', 1400000000000000012, 'Dee', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 1400000000000000039, 1, 1400000000000000061, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 1, 'rated', 0, 1, 0, 0, 1800014326, 0, 'called', NULL, 1800014326797, 1, 'en');
INSERT INTO public.games VALUES (1800014326801, 0, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000010, 'Bob', 1400000000000000011, 'Cat', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 1400000000000000039, 1, 1400000000000000062, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 1, 'rated', 0, 1, 0, 0, 1800014326, 0, 'called', NULL, 1800014326797, 1, 'en');
INSERT INTO public.games VALUES (1800014326802, 5, 'standard', 3, 'even', '3,3,3,3,3,3,0/3,3,3,3,3,3,0', 'blue', '1d', 'AA', 1400000000000000009, 'Ann', 1400000000000000010, 'Bob', NULL, 'resigned', 'red', NULL, 1, 0, 0, 1, 0, 100, 101, 1, 1400000000000000066, 1800014326, 1800100726, 1800014326, 1800014332, NULL, NULL, 8, 'rated', 0, 1, 0, 0, 1800014326, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014327022, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', 1400000000000000012, 'Dee', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000077, 1800014327, 1800100727, 1800014327, 1800014332, NULL, 1800014332, 3, 'rated', 0, 1, 0, 0, 1800014332, 0, 'called', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014327023, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000012, 'Dee', 1400000000000000013, 'Eve', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000107, 1800014327, 1800100727, 1800014327, 1800014332, NULL, NULL, 4, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014327024, 2, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', 'C', 1400000000000000013, 'Eve', 1400000000000000009, 'Ann', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000083, 1800014333, 1800100733, 1800014333, 1800014327, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014333, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014327025, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', 'A', 1400000000000000010, 'Bob', NULL, NULL, 'classic', 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000086, 1800014332, 1801223932, 1800014332, 1800014327, NULL, NULL, 2, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014331457, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000009, 'Ann', 1400000000000000011, 'Cat', NULL, 'resigned', 'blue', NULL, 0, 0, 0, 0, 0, 100, 1400000000000000051, 1, 1400000000000000087, 1800014332, 1800100732, 1800014332, 1800014331, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, 1800014326798, 2, 'en');
INSERT INTO public.games VALUES (1800014332723, 0, 'standard', 3, 'even', '3,3,3,3,3,3,0/3,3,3,3,3,3,0', 'red', '1d', '', 1400000000000000009, 'Ann', 1400000000000000010, 'Bob', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, NULL, 1800014332, 1800100732, 1800014326, 1800014332, NULL, NULL, 0, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.games VALUES (1800014333861, 0, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', NULL, NULL, 'sharp', 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 204, 1, NULL, 1800014333, 1801223933, 1800014333, 1800014333, NULL, NULL, 0, 'rated', 0, 1, 0, 0, 1800014333, 0, 'uncalled', NULL, NULL, NULL, 'en');
INSERT INTO public.globals VALUES (1800014333861, 1800014337, 0, 1800014337, 55, 0, 0);
INSERT INTO public.outages VALUES (1799416201, 1799409000);
INSERT INTO public.outages VALUES (1800014325, 1799416201);
INSERT INTO public.outages VALUES (1800014337, 1800014332);
INSERT INTO public.owed VALUES ('advance-tournament', 0, 1799416201211, 1, '{"advance-tournament":1799416201211}', 1800017400, 1800017400, 0);
INSERT INTO public.owed VALUES ('advance-tournament', 0, 1800014333863, 0, '{"advance-tournament":1800014333863}', 1800014933, 1800014933, 0);
INSERT INTO public.owed VALUES ('call', 1800014327022, 3, 3, '{"call":{"attempt":{"in-channel":{"first_at":1800014332}},"call":{"at":1800014332,"occasion":"nudge","revision":1,"side":"blue"},"follows":null,"placeholder":null}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('check-clock', 1800014325299, 0, 2, '"check-clock"', 1800014445, 1800014445, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014326799, 0, 0, '"check-clock"', 1800079126, 1800079126, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014326800, 0, 0, '"check-clock"', 1800079126, 1800079126, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014326801, 0, 0, '"check-clock"', 1800079126, 1800079126, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014326802, 0, 2, '"check-clock"', 1800014446, 1800014446, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014327022, 0, 2, '"check-clock"', 1800014447, 1800014447, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014327023, 0, 2, '"check-clock"', 1800014447, 1800014447, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014327024, 0, 2, '"check-clock"', 1800014447, 1800014447, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014331457, 0, 0, '"check-clock"', 1800079131, 1800079131, 0);
INSERT INTO public.owed VALUES ('check-clock', 1800014332723, 0, 0, '"check-clock"', 1800014452, 1800014452, 0);
INSERT INTO public.owed VALUES ('daily-puzzle', 0, 100, 1, '{"announce":{"channel":102,"tried_at":null,"what":{"daily-puzzle":100}}}', 1799485200, 1800014353, 5);
INSERT INTO public.owed VALUES ('daily-puzzle', 0, 300, 1, '{"announce":{"channel":302,"tried_at":1800014325,"what":{"daily-puzzle":300}}}', 1799485200, 1800014353, 5);
INSERT INTO public.owed VALUES ('find-reply', 1800014333861, 0, 0, '{"find-reply":{"call":null,"reply":{"place":{"access":"post","channel":204,"guild":100},"token":{"expires_at":1800015218,"secret":"token1400000000000000114"}}}}', 1800014333, 1800014341, 3);
INSERT INTO public.owed VALUES ('find-sign-up', 0, 1800014333863, 0, '{"find-sign-up":{"token":{"expires_at":1800015218,"secret":"token1400000000000000115"},"tournament":1800014333863}}', 1800014333, 1800014341, 3);
INSERT INTO public.owed VALUES ('play-turn', 1800014327025, 0, 2, '"play-turn"', 1800014332, 1800014349, 0);
INSERT INTO public.owed VALUES ('podium', 0, 1800014326798, 11, '{"announce":{"channel":202,"tried_at":1800014332,"what":{"podium":1800014326798}}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('post-board', 1800014332723, 0, 0, '{"post-board":{"attempt":{"in-channel":{"first_at":1800014332}},"call":null,"follows":1800014326802,"placeholder":null}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('recheck-board', 1800014327024, 0, 3, '"recheck-board"', 1800014357, 1800014357, 0);
INSERT INTO public.owed VALUES ('recheck-board', 1800014327025, 0, 2, '"recheck-board"', 1800014357, 1800014357, 0);
INSERT INTO public.owed VALUES ('recheck-board', 1800014333861, 0, 0, '"recheck-board"', 1800014357, 1800014357, 0);
INSERT INTO public.owed VALUES ('recheck-tournament', 0, 1800014326797, 9, '{"recheck-tournament":1800014326797}', 1800014352, 1800014352, 0);
INSERT INTO public.owed VALUES ('recheck-tournament', 0, 1800014326798, 11, '{"recheck-tournament":1800014326798}', 1800014352, 1800014352, 0);
INSERT INTO public.owed VALUES ('remove-message', 1800014327023, 1400000000000000080, 4, '{"remove-message":{"id":1400000000000000080,"place":{"access":"post","channel":101,"guild":100}}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('replay', 1800014326802, 1400000000000000010, 7, '{"replay":{"language":"en","token":{"expires_at":1800015217,"secret":"token1400000000000000097"},"user":1400000000000000010}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('review', 1800014326802, 1400000000000000009, 7, '{"review":{"language":"en","token":{"expires_at":1800015217,"secret":"token1400000000000000095"},"user":1400000000000000009}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('season-podium', 0, 100, 2, '{"announce":{"channel":101,"tried_at":1800014332,"what":{"season-podium":{"guild":100,"language":"en","number":1}}}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('shared-replay', 1800014326802, 1400000000000000011, 7, '{"shared-replay":{"language":"en","token":{"expires_at":1800015217,"secret":"token1400000000000000099"},"user":1400000000000000011}}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('show-board', 1800014327024, 0, 3, '"show-board"', 1800014333, 1800014341, 3);
INSERT INTO public.owed VALUES ('show-tournament', 0, 1800014326797, 9, '{"show-tournament":1800014326797}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('show-tournament', 0, 1800014326798, 11, '{"show-tournament":1800014326798}', 1800014332, 1800014345, 4);
INSERT INTO public.owed VALUES ('sign-up', 0, 1799416201211, 1, '{"announce":{"channel":201,"tried_at":null,"what":{"sign-up":1799416201211}}}', 1800014325, 1800014353, 5);
INSERT INTO public.puzzles VALUES (20826, '0,3,1,0,0,7,16/2,0,0,0,1,1,17', 'CAB');
INSERT INTO public.puzzles VALUES (20833, '2,1,2,0,3,0,17/1,4,0,0,0,0,18', 'AAE');
INSERT INTO public.results VALUES (1400000000000000009, 1, 1800014326802, 1800014326, NULL, 1400000000000000010, 'win', NULL, 1, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.results VALUES (1400000000000000010, 1, 1800014326802, 1800014326, NULL, 1400000000000000009, 'loss', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.results VALUES (1400000000000000012, 1, 1800014325299, 1800014326, NULL, 1400000000000000013, 'win', NULL, 1, 0, 1662, 1, 162, 0, NULL, NULL);
INSERT INTO public.results VALUES (1400000000000000013, 1, 1800014325299, 1800014326, NULL, 1400000000000000012, 'loss', NULL, 0, 0, 1338, 1, -162, 0, NULL, NULL);
INSERT INTO public.reviews VALUES (1800014326802, '=2:E =14:D =8:C');
INSERT INTO public.servers VALUES (100, 2, 2, 102, 9, 1799485200, 1799409000, NULL, NULL, 'en');
INSERT INTO public.servers VALUES (300, 1, 1, 302, 9, 1799485200, 1799409000, NULL, NULL, 'en');
INSERT INTO public.standings VALUES (1400000000000000012, 100, 1, 'Dee', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 1, 1, 1800014326, 1, 0, 0);
INSERT INTO public.standings VALUES (1400000000000000013, 100, 1, 'Eve', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 0, 1800014326, 1, 0, 0);
INSERT INTO public.tokens VALUES (1800014325299, 1400000000000000032, 1, 1, 'token1400000000000000037', 1800015211);
INSERT INTO public.tokens VALUES (1800014326799, 1400000000000000060, 1, 1, 'token1400000000000000064', 1800015211);
INSERT INTO public.tokens VALUES (1800014326802, 1400000000000000066, 1, 1, 'token1400000000000000102', 1800015217);
INSERT INTO public.tokens VALUES (1800014327022, 1400000000000000077, 1, 1, 'token1400000000000000101', 1800015217);
INSERT INTO public.tokens VALUES (1800014327023, 1400000000000000080, 1, 1, 'token1400000000000000081', 1800015212);
INSERT INTO public.tokens VALUES (1800014327023, 1400000000000000107, 1, 1, 'token1400000000000000106', 1800015217);
INSERT INTO public.tokens VALUES (1800014327024, 1400000000000000083, 1, 1, 'token1400000000000000084', 1800015212);
INSERT INTO public.tokens VALUES (1800014327025, 1400000000000000086, 1, 1, 'token1400000000000000103', 1800015217);
INSERT INTO public.tokens VALUES (1800014331457, 1400000000000000087, 1, 1, 'token1400000000000000089', 1800015217);
INSERT INTO public.tournament_entries VALUES (1400000000000000009, 1800014326797, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000009, 1800014326798, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000010, 1800014326797, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000010, 1800014326798, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000011, 1800014326797, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000011, 1800014326798, 1);
INSERT INTO public.tournament_entries VALUES (1400000000000000012, 1800014326797, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000013, 1800014326797, 0);
INSERT INTO public.tournaments VALUES (1799409000199, 2, 'too-few', 0, NULL, 1400000000000000014, 'standard', 4, 'fair', '1m', NULL, 1, 1799409000, 1799412600, 100, 201, 1400000000000000022, 'wanted', '{"field":{"entrants":[],"rounds":[]},"follower":{"id":1799416201211,"starts_at":1800017400}}', 'en');
INSERT INTO public.tournaments VALUES (1799416201211, 1, 'sign-up', 1, 1800017400, 1400000000000000014, 'standard', 4, 'fair', '1m', NULL, 1, 1800013800, 1800017400, 100, 201, NULL, 'wanted', '{"field":{"entrants":[],"rounds":[]},"follower":null}', 'en');
INSERT INTO public.tournaments VALUES (1800014326797, 9, 'running', 1, NULL, 1400000000000000009, 'standard', 4, 'even', '1d', 3, 0, 1800014326, 1800100726, 100, 108, 1400000000000000039, 'started', '{"field":{"entrants":[{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000009,"name":"Ann"}},{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000012,"name":"Dee"}},{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000010,"name":"Bob"}},{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000011,"name":"Cat"}},{"attendance":"present","has_missed":false,"has_played":false,"joined_late":true,"member":{"id":1400000000000000013,"name":"Eve"}}],"rounds":[{"bye":null,"pairings":[{"decision":null,"first":0,"game":1800014326800,"second":1},{"decision":null,"first":2,"game":1800014326801,"second":3}]}]},"follower":null}', 'en');
INSERT INTO public.tournaments VALUES (1800014326798, 11, 'finished', 0, NULL, 1400000000000000009, 'standard', 4, 'even', '1d', 2, 0, 1800014326, 1800100726, 100, 202, 1400000000000000051, 'started', '{"field":{"entrants":[{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000011,"name":"Cat"}},{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000010,"name":"Bob"}},{"attendance":"present","has_missed":false,"has_played":false,"joined_late":false,"member":{"id":1400000000000000009,"name":"Ann"}}],"rounds":[{"bye":2,"pairings":[{"decision":"first-won","first":0,"game":1800014326799,"second":1}]},{"bye":1,"pairings":[{"decision":"second-won","first":2,"game":1800014331457,"second":0}]}]},"follower":null}', 'en');
INSERT INTO public.tournaments VALUES (1800014333863, 0, 'sign-up', 1, 1800014933, 1400000000000000011, 'standard', 4, 'fair', '1m', NULL, 0, 1800014333, 1800014933, 100, 203, NULL, 'wanted', '{"field":{"entrants":[],"rounds":[]},"follower":null}', 'en');
INSERT INTO public.users VALUES (1400000000000000009, 'emoji', 0, 0, 13, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000010, 'emoji', 0, 0, 8, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000011, 'emoji', 0, 0, 7, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000012, 'emoji', 0, 0, 6, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000013, 'emoji', 0, 0, 7, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000014, 'emoji', 0, 0, 1, 0, NULL);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.challenge_pings
    ADD CONSTRAINT challenge_pings_pkey PRIMARY KEY (challenger_id, invited_id);
ALTER TABLE ONLY public.extra_puzzles
    ADD CONSTRAINT extra_puzzles_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT one_result_a_game UNIQUE (game_id, user_id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended_at);
ALTER TABLE ONLY public.owed
    ADD CONSTRAINT owed_pkey PRIMARY KEY (kind, game_id, subject);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_pkey PRIMARY KEY (user_id, day);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (user_id, number);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (user_id, guild_id, season);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (game_id, message_id, is_acknowledged);
ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_pkey PRIMARY KEY (user_id, tournament_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX games_by_blue ON public.games USING btree (blue_id, is_open);
CREATE INDEX games_by_red ON public.games USING btree (red_id, is_open) WHERE (red_id IS NOT NULL);
CREATE INDEX leaders_by_puzzles ON public.standings USING btree (guild_id, season, puzzles DESC, user_id) WHERE ((puzzles > 0) AND (is_removed = 0));
CREATE INDEX leaders_by_rating ON public.standings USING btree (guild_id, season, rating DESC, user_id) WHERE ((has_rated_game = 1) AND (is_removed = 0));
CREATE INDEX leaders_by_streak ON public.standings USING btree (guild_id, season, longest_streak DESC, user_id) WHERE ((has_rated_game = 1) AND (is_removed = 0));
CREATE INDEX leaders_by_wins ON public.standings USING btree (guild_id, season, wins DESC, user_id) WHERE ((has_rated_game = 1) AND (is_removed = 0));
CREATE UNIQUE INDEX one_tournament_a_channel ON public.tournaments USING btree (channel_id) WHERE (is_open = 1);
CREATE INDEX owed_by_time ON public.owed USING btree (due_at);
CREATE INDEX solves_by_server ON public.puzzle_tries USING btree (guild_id, day) WHERE (guild_id IS NOT NULL);
CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser_id);
CREATE INDEX tournaments_by_server ON public.tournaments USING btree (guild_id, id);
CREATE TRIGGER one_move_a_revision BEFORE UPDATE ON public.games FOR EACH ROW WHEN (((new.revision < old.revision) OR ((new.revision = old.revision) AND ((new.sowings <> old.sowings) OR (new.phase <> old.phase))))) EXECUTE FUNCTION public.refuse_second_change();
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_day_fkey FOREIGN KEY (day) REFERENCES public.puzzles(day);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
