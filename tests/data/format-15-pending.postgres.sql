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
CREATE TABLE public.daily_posts (
    guild_id bigint NOT NULL,
    day bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint,
    language text NOT NULL,
    version bigint NOT NULL,
    shown_at bigint NOT NULL
);
CREATE TABLE public.deletions (
    user_hash bigint NOT NULL,
    deleted_at bigint NOT NULL
);
CREATE TABLE public.extra_puzzles (
    user_id bigint NOT NULL,
    number bigint NOT NULL,
    grade bigint NOT NULL,
    start text NOT NULL,
    solution text NOT NULL,
    tries text NOT NULL,
    kind text DEFAULT 'kalah'::text NOT NULL
);
CREATE TABLE public.finished_lessons (
    user_id bigint NOT NULL,
    lesson text NOT NULL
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
    language text DEFAULT 'en'::text NOT NULL,
    shown_revision bigint,
    shown_at bigint,
    has_extra_minute bigint DEFAULT 0 NOT NULL,
    series_blue_wins bigint DEFAULT 0 NOT NULL,
    series_red_wins bigint DEFAULT 0 NOT NULL,
    series_draws bigint DEFAULT 0 NOT NULL,
    kind text DEFAULT 'kalah'::text NOT NULL,
    rated_at bigint,
    has_claim_ping bigint DEFAULT 0 NOT NULL,
    is_nearly_due bigint DEFAULT 0 NOT NULL,
    reposts bigint DEFAULT 0 NOT NULL,
    blue_auto bigint DEFAULT 0 NOT NULL,
    red_auto bigint DEFAULT 0 NOT NULL,
    split_offerer text,
    blue_split_at bigint,
    red_split_at bigint
)
WITH (fillfactor='85');
CREATE TABLE public.globals (
    last_game_id bigint NOT NULL,
    alive_at bigint,
    is_down bigint DEFAULT 0 NOT NULL,
    daily_batch_at bigint DEFAULT 0 NOT NULL,
    usual_silence bigint DEFAULT 55 NOT NULL,
    uploader_id bigint DEFAULT 0 NOT NULL,
    uploader_until bigint DEFAULT 0 NOT NULL,
    sole_process_id bigint
);
CREATE TABLE public.hints (
    game_id bigint NOT NULL,
    sowings text NOT NULL,
    pit text NOT NULL,
    margin bigint NOT NULL,
    is_proved bigint NOT NULL,
    line text NOT NULL,
    reason text,
    other_line text DEFAULT ''::text NOT NULL
);
CREATE UNLOGGED TABLE public.interactions (
    id bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.jobs (
    key text NOT NULL,
    kind text NOT NULL,
    job text NOT NULL,
    user_id bigint,
    wanted_at bigint,
    due_at bigint,
    owner bigint,
    failures bigint DEFAULT 0 NOT NULL,
    faults bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.messages (
    key text NOT NULL,
    subject text NOT NULL,
    is_bulk bigint DEFAULT 0 NOT NULL,
    guild_id bigint,
    channel_id bigint NOT NULL,
    access text NOT NULL,
    message_id bigint,
    post text,
    wanted bigint,
    token text,
    unconfirmed_token text,
    tokens_expire_at bigint,
    doubt_until bigint,
    obstacle text,
    paused_at bigint,
    wanted_at bigint,
    due_at bigint,
    owner bigint,
    failures bigint DEFAULT 0 NOT NULL,
    faults bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.outages (
    ended_at bigint NOT NULL,
    began_at bigint NOT NULL
);
CREATE TABLE public.picker_choices (
    user_id bigint NOT NULL,
    kind text NOT NULL,
    rules text NOT NULL,
    stones bigint NOT NULL,
    deal text NOT NULL,
    first text NOT NULL,
    level text NOT NULL,
    is_private bigint NOT NULL
);
CREATE TABLE public.puzzle_tries (
    user_id bigint NOT NULL,
    day bigint NOT NULL,
    tries text NOT NULL,
    solved_on_the_day bigint NOT NULL,
    guild_id bigint,
    begun_on_the_day bigint DEFAULT 1 NOT NULL,
    kind text DEFAULT 'kalah'::text NOT NULL
);
CREATE TABLE public.puzzles (
    day bigint NOT NULL,
    start text NOT NULL,
    solution text NOT NULL,
    kind text DEFAULT 'kalah'::text NOT NULL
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
    rung_after bigint,
    kind text DEFAULT 'kalah'::text NOT NULL
);
CREATE TABLE public.reviewed_games (
    user_id bigint NOT NULL,
    kind text NOT NULL,
    game_id bigint NOT NULL,
    accuracy bigint NOT NULL,
    causes text NOT NULL
);
CREATE TABLE public.reviews (
    game_id bigint NOT NULL,
    verdicts text NOT NULL,
    mistakes text
);
CREATE TABLE public.saved_mistakes (
    user_id bigint NOT NULL,
    game_id bigint NOT NULL,
    move_index bigint NOT NULL,
    saved_at bigint NOT NULL,
    due_day bigint NOT NULL,
    streak bigint NOT NULL
);
CREATE TABLE public.servers (
    id bigint NOT NULL,
    version bigint NOT NULL,
    season bigint NOT NULL,
    daily_channel_id bigint,
    daily_hour bigint,
    daily_next_at bigint,
    daily_obstacle text,
    language text,
    daily_language text,
    daily_paused_at bigint,
    zone text DEFAULT 'UTC'::text NOT NULL,
    season_length text,
    season_channel_id bigint,
    season_language text,
    season_ends_at bigint,
    locale text,
    restricts_tournaments bigint DEFAULT 0 NOT NULL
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
    is_removed bigint NOT NULL,
    is_established bigint DEFAULT 0 NOT NULL,
    established_until bigint,
    kind text DEFAULT 'kalah'::text NOT NULL,
    has_removed_rival bigint DEFAULT 0 NOT NULL,
    rung bigint
);
CREATE TABLE public.subscriptions (
    user_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    subscribed_at bigint NOT NULL,
    active_at bigint NOT NULL,
    challenge_id bigint,
    challenge_pinged_at bigint DEFAULT 0 NOT NULL,
    tournament_id bigint,
    tournament_pinged_at bigint DEFAULT 0 NOT NULL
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
    language text DEFAULT 'en'::text NOT NULL,
    first_start_at bigint DEFAULT 0 NOT NULL,
    kind text DEFAULT 'kalah'::text NOT NULL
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
INSERT INTO public._sqlx_migrations VALUES (4, 'tables', '2027-01-05 17:45:15.705857+00', true, '\xf13520a0236729e2e303548fa3b1a3bf5a87acc301dbd2976d0a299c87f787d44b9b5cf5da6d13a3bb377e2a26a98dd8', 36508308);
INSERT INTO public._sqlx_migrations VALUES (5, 'jobs and messages', '2027-01-05 17:45:15.705857+00', true, '\x203eb16275ae08b1ecae6c39692a6b8c08e4fb2529198e61fb16424482e49e811d177072291c6a33fed6a483b603b0e0', 16937108);
INSERT INTO public._sqlx_migrations VALUES (6, 'calendars', '2027-01-05 17:45:15.705857+00', true, '\xa870fb04cd5bfb95db0bcb0437e1c1812616960e4bfebc418dde4179eaaeec4b2839d20f4d5433f63e6607de98fa1d46', 7513593);
INSERT INTO public._sqlx_migrations VALUES (7, 'handover', '2027-01-05 17:45:15.705857+00', true, '\x37319c3197d55a6f77e81aa98c78d42278df78019f7a7fad079def204c2876fe7b3d10dae25ca5895a48ee546f30b805', 798302);
INSERT INTO public._sqlx_migrations VALUES (8, 'series', '2027-01-05 17:45:15.705857+00', true, '\x4001bdc0795462835febc533e97980a64d6c2b9dce715ae190536c9a365ddd09ebd1f8bc1fafd89d8dca6f7aa3f992c0', 1756653);
INSERT INTO public._sqlx_migrations VALUES (9, 'reasons', '2027-01-05 17:45:15.705857+00', true, '\x0b91bf09d92e5c79ff1166f57a6a1987ee31716a0ceb6f1aed982e40a953554de967c7ee5bea10bd0886e031324f6581', 1351759);
INSERT INTO public._sqlx_migrations VALUES (10, 'oware', '2027-01-05 17:45:15.705857+00', true, '\x84de7a120790d5907456cfc9d5a00e8a62a80a4f943eaca1ad7f1b4e7e3935abc4b8a97e6777b513620108fc7fded8ff', 10585935);
INSERT INTO public._sqlx_migrations VALUES (11, 'deletions', '2027-01-05 17:45:15.705857+00', true, '\xa6a170f4e430e46aeaf5317b80439bbf1047f93eba8058fbdaf1e126a957f99a641ca2fd5a4d77edaa494ef455e7e12a', 1984568);
INSERT INTO public._sqlx_migrations VALUES (12, 'fair play', '2027-01-05 17:45:15.705857+00', true, '\x9985a10f686c0db805e798472b7623338de30a35bff8b269e5cfa45df241e95cd8bd5c91bb930692f920baac60b59a35', 4870106);
INSERT INTO public._sqlx_migrations VALUES (13, 'menu', '2027-01-05 17:45:15.705857+00', true, '\x7843b44a449747ccb005a2c1baaf0cf3bd103eaf742274c43194501d54f45b4d0676fe2d918c5742943bdcadfe80023e', 21241925);
INSERT INTO public._sqlx_migrations VALUES (14, 'teaching', '2027-01-05 17:45:15.705857+00', true, '\x8cfb9fbfe02c2c7ea3677b556cc4ae1a1664a977be81c78cc73e91d62caa5b51715856c54282587c1da173bebee8e1f2', 9837653);
INSERT INTO public._sqlx_migrations VALUES (15, 'auto and split', '2027-01-05 17:45:15.705857+00', true, '\x5014c575c5ea27373f4918398b2cb86e48febacf9bd47c53003db2b3a361f15429a67e601efcb1acd12a896863de20b1', 2064021);
INSERT INTO public.daily_posts VALUES (500, 20833, 501, 1450000000000000007, 'en', 0, 1800014400);
INSERT INTO public.deletions VALUES (3178125036511388335, 1798919151);
INSERT INTO public.extra_puzzles VALUES (3001, 1, 3, '0,7,0,6,1,0,22/0,0,1,0,0,0,11', 'ECDCF', '', 'oware');
INSERT INTO public.finished_lessons VALUES (3001, 'seeds');
INSERT INTO public.games VALUES (1798883721718, 106, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', 'BEEBCEEFADAFCEBAFEEFDCBDFDAACEACBDFFFEEFFECDDAEDFBFEEDDFEEFFBBCCDEEFFABDCBDFBCCDDEAFEAABFACCEDFABECBDAEDF', 3001, 'Ama', 3002, 'Kofi', NULL, 'played-out', NULL, NULL, 0, 0, 0, 1, 0, 600, 601, 1, NULL, 1798883726, 1798970126, 1798883726, 1798883726, NULL, NULL, 107, 'rated', 0, 1, 0, 0, 1798883726, 0, 'uncalled', NULL, NULL, NULL, 'en', 105, 1798883726, 0, 0, 0, 0, 'oware', 1798883726, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014325174, 5, 'standard', 4, 'even', '2,2,2,2,2,2,25/1,2,2,2,2,2,0', 'blue', '1d', 'AA', 1400000000000000012, 'Dee', 1400000000000000013, 'Eve', NULL, 'decided', NULL, NULL, 0, 0, 0, 1, 0, 100, 101, 1, 1400000000000000032, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 6, 'rated', 0, 1, 0, 0, 1800014326, 0, 'uncalled', NULL, NULL, NULL, 'en', 3, 1800014326, 0, 0, 0, 0, 'kalah', 1800014326, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014326694, 0, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', 1400000000000000009, 'Ann', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 1400000000000000039, 1, 1400000000000000061, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 1, 'rated', 0, 1, 0, 0, 1800014326, 0, 'called', NULL, 1800014326692, 1, 'en', 0, 1800014326, 0, 0, 0, 0, 'kalah', 1800014326, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014326695, 0, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000010, 'Bob', 1400000000000000012, 'Dee', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 1400000000000000039, 1, 1400000000000000060, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 1, 'rated', 0, 1, 0, 0, 1800014326, 0, 'called', NULL, 1800014326692, 1, 'en', 0, 1800014326, 0, 0, 0, 0, 'kalah', 1800014326, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014326696, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', 1400000000000000009, 'Ann', NULL, 'resigned', 'red', NULL, 0, 0, 0, 0, 0, 100, 1400000000000000051, 1, 1400000000000000062, 1800014326, 1800100726, 1800014326, 1800014326, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014326, 0, 'uncalled', NULL, 1800014326693, 1, 'en', 0, 1800014326, 0, 0, 0, 0, 'kalah', NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014326697, 5, 'standard', 3, 'even', '3,3,3,3,3,3,0/3,3,3,3,3,3,0', 'blue', '1d', 'AA', 1400000000000000009, 'Ann', 1400000000000000010, 'Bob', NULL, 'resigned', 'red', NULL, 1, 0, 0, 1, 0, 100, 101, 1, 1400000000000000066, 1800014326, 1800100726, 1800014326, 1800014332, NULL, NULL, 8, 'rated', 0, 1, 0, 0, 1800014326, 0, 'uncalled', NULL, NULL, NULL, 'en', 3, 1800014326, 0, 0, 0, 0, 'kalah', NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014326698, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', 1400000000000000012, 'Dee', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000077, 1800014326, 1800100726, 1800014326, 1800014332, NULL, 1800014332, 3, 'rated', 0, 1, 0, 0, 1800014332, 0, 'called', NULL, NULL, NULL, 'en', 1, 1800014326, 0, 0, 0, 0, 'kalah', 1800014326, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014326699, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000012, 'Dee', 1400000000000000013, 'Eve', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000107, 1800014327, 1800100727, 1800014326, 1800014332, NULL, NULL, 4, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en', 1, 1800014327, 0, 0, 0, 0, 'kalah', 1800014327, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014327745, 2, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', 'C', 1400000000000000013, 'Eve', 1400000000000000009, 'Ann', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000083, 1800014332, 1800100732, 1800014332, 1800014327, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en', 1, 1800014327, 0, 0, 0, 0, 'kalah', 1800014332, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014327746, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', 'A', 1400000000000000010, 'Bob', NULL, NULL, 'classic', 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, 1400000000000000086, 1800014332, 1801223932, 1800014332, 1800014327, NULL, NULL, 2, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en', NULL, NULL, 0, 0, 0, 0, 'kalah', NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014331851, 1, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000010, 'Bob', 1400000000000000011, 'Cat', NULL, 'resigned', 'blue', NULL, 0, 0, 0, 0, 0, 100, 1400000000000000051, 1, 1400000000000000087, 1800014332, 1800100732, 1800014332, 1800014331, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, 1800014326693, 2, 'en', 0, 1800014331, 0, 0, 0, 0, 'kalah', NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014332215, 0, 'standard', 3, 'even', '3,3,3,3,3,3,0/3,3,3,3,3,3,0', 'red', '1d', '', 1400000000000000009, 'Ann', 1400000000000000010, 'Bob', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 101, 1, NULL, 1800014332, 1800100732, 1800014326, 1800014332, NULL, NULL, 0, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en', NULL, NULL, 0, 1, 0, 0, 'kalah', NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014333878, 0, 'standard', 4, 'even', '4,4,4,4,4,4,0/4,4,4,4,4,4,0', 'blue', '1d', '', 1400000000000000011, 'Cat', NULL, NULL, 'sharp', 'playing', NULL, NULL, 0, 0, 0, 0, 1, 100, 204, 1, NULL, 1800014333, 1801223933, 1800014333, 1800014333, NULL, NULL, 0, 'rated', 0, 1, 0, 0, 1800014333, 0, 'uncalled', NULL, NULL, NULL, 'en', NULL, NULL, 0, 0, 0, 0, 'kalah', NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014402491, 0, 'standard', 4, 'fair', '4,4,4,4,4,3,0/4,4,3,4,5,5,0', 'blue', '3d', '', 2003, 'Wim', 2002, 'Vera', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 500, 501, 1, 1450000000000000022, 1800014402, 1800273602, 1800014402, 1800014402, NULL, NULL, 1, 'rated', 0, 1, 0, 0, 1800014402, 0, 'called', NULL, 1800014400403, 1, 'de', 0, 1800014402, 0, 0, 0, 0, 'kalah', 1800014402, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014402492, 0, 'standard', 4, 'fair', '4,4,4,4,4,3,0/4,4,3,4,5,5,0', 'blue', '3d', '', 2004, 'Xenia', 2001, 'Uwe', NULL, 'playing', NULL, NULL, 0, 0, 0, 0, 1, 500, 501, 1, 1450000000000000021, 1800014402, 1800273602, 1800014402, 1800014402, NULL, NULL, 1, 'rated', 0, 1, 0, 0, 1800014402, 0, 'called', NULL, 1800014400403, 1, 'de', 0, 1800014402, 0, 0, 0, 0, 'kalah', 1800014402, 0, 0, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1800014402493, 22, 'standard', 4, 'even', '0,1,1,0,1,0,22/0,0,0,1,0,0,22', 'blue', '1d', 'BDEEFACFABDCEDBAFACBD', 3101, 'Esi', 3102, 'Yaw', NULL, 'playing', NULL, NULL, 0, 0, 0, 1, 1, 100, 101, 1, 1400000000000000300, 1800014332, 1800100732, 1800014332, 1800014332, NULL, NULL, 3, 'rated', 0, 1, 0, 0, 1800014332, 0, 'uncalled', NULL, NULL, NULL, 'en', 22, 1800014332, 0, 0, 0, 0, 'oware', 1800014332, 0, 0, 0, 1, 0, 'blue', 20, NULL);
INSERT INTO public.globals VALUES (1800014402493, 1800014336, 0, 1800014332, 55, 0, 0, 7);
INSERT INTO public.hints VALUES (1800014327746, '', 'C', 8, 1, '', NULL, '');
INSERT INTO public.jobs VALUES ('analysis:1400000000000000119', 'analysis', '{"analysis":[{"interaction":1400000000000000119,"user":1400000000000000009,"token":{"secret":"token1400000000000000119","expires_at":1800015217},"language":"en"},{"position":"2,0,1,0,3,1,23/1,2,0,0,0,0,15","rules":"oware"},[]]}', 1400000000000000009, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014326694', 'check-clock', '{"check-clock":1800014326694}', NULL, 1800079126, 1800079126, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014326695', 'check-clock', '{"check-clock":1800014326695}', NULL, 1800079126, 1800079126, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014326698', 'check-clock', '{"check-clock":1800014326698}', NULL, 1800014446, 1800014446, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014326699', 'check-clock', '{"check-clock":1800014326699}', NULL, 1800014446, 1800014446, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014327745', 'check-clock', '{"check-clock":1800014327745}', NULL, 1800014447, 1800014447, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014327746', 'check-clock', '{"check-clock":1800014327746}', NULL, 1801223928, 1801223928, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014332215', 'check-clock', '{"check-clock":1800014332215}', NULL, 1800014452, 1800014452, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014333878', 'check-clock', '{"check-clock":1800014333878}', NULL, 1801223934, 1801223934, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014402491', 'check-clock', '{"check-clock":1800014402491}', NULL, 1800208802, 1800208802, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014402492', 'check-clock', '{"check-clock":1800014402492}', NULL, 1800208802, 1800208802, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('check-clock:1800014402493', 'check-clock', '{"check-clock":1800014402493}', NULL, 1800014447, 1800014447, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('count-solvers:500:1799971200', 'count-solvers', '{"count-solvers":{"guild":500,"midnight":1799971200}}', NULL, 1800014465, 1800014465, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('daily-post:100', 'daily-post', '{"daily-post":100}', NULL, 1800090000, 1800090000, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('daily-post:300', 'daily-post', '{"daily-post":300}', NULL, 1800090000, 1800090000, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('daily-post:500', 'daily-post', '{"daily-post":500}', NULL, 1800086400, 1800086400, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('end-season:500', 'end-season', '{"end-season":500}', NULL, 1801436400, 1801436400, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('play-turn:1800014327746', 'play-turn', '{"play-turn":1800014327746}', NULL, 1800014332, 1800014340, 3105703352929009538, 0, 0);
INSERT INTO public.jobs VALUES ('prune', 'prune', '"prune"', NULL, 1800017936, 1800017936, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('remind-subscribers:1800014326692', 'remind-subscribers', '{"remind-subscribers":1800014326692}', NULL, 1800014330, 1800014330, NULL, 0, 0);
INSERT INTO public.jobs VALUES ('review:1400000000000000095', 'review', '{"review":{"interaction":1400000000000000095,"game":1800014326697,"user":1400000000000000009,"token":{"secret":"token1400000000000000095","expires_at":1800015217},"language":"en"}}', 1400000000000000009, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.jobs VALUES ('shared-replay:1400000000000000099', 'shared-replay', '{"shared-replay":{"interaction":1400000000000000099,"game":1800014326697,"user":1400000000000000011,"token":{"secret":"token1400000000000000099","expires_at":1800015217},"language":"en"}}', 1400000000000000011, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.jobs VALUES ('watch:1400000000000000097', 'watch', '{"watch":[{"interaction":1400000000000000097,"game":1800014326697,"user":1400000000000000010,"token":{"secret":"token1400000000000000097","expires_at":1800015217},"language":"en"},{"start":0,"end":2}]}', 1400000000000000010, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('card:1800014400403/1450000000000000010', '{"card":1800014400403}', 0, 500, 501, 'post', 1450000000000000010, NULL, 10, NULL, NULL, NULL, NULL, NULL, NULL, 1800014403, 1800014403, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014402492/1450000000000000021', '{"board":1800014402492}', 0, 500, 501, 'post', 1450000000000000021, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014402491/1450000000000000022', '{"board":1800014402491}', 0, 500, 501, 'post', 1450000000000000022, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('daily:100:1799971200/post-102', '{"daily-post":{"guild":100,"midnight":1799971200}}', 1, 100, 102, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1800014325, 1800014340, NULL, 4, 0);
INSERT INTO public.messages VALUES ('daily:300:1799971200/post-302', '{"daily-post":{"guild":300,"midnight":1799971200}}', 1, 300, 302, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":{"channel":{"nonce":"f1a44aea48c52e32","first_at":1800014325}}}', NULL, NULL, NULL, NULL, 1800014352, NULL, NULL, 1800014325, 1800014340, NULL, 4, 0);
INSERT INTO public.messages VALUES ('card:1799416202051/post-16709049836029400904', '{"card":1799416202051}', 0, 100, 201, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1800014325, 1800014340, NULL, 4, 0);
INSERT INTO public.messages VALUES ('board:1800014325174/1400000000000000032', '{"board":1800014325174}', 0, 100, 101, 'post', 1400000000000000032, NULL, 6, '{"original":{"secret":"token1400000000000000037","expires_at":1800015211}}', NULL, 1800015211, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('card:1800014326692/1400000000000000039', '{"card":1800014326692}', 0, 100, 108, 'post', 1400000000000000039, NULL, 9, '{"original":{"secret":"token1400000000000000038","expires_at":1800015211}}', NULL, 1800015211, 1800014355, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('card:1800014326693/1400000000000000051', '{"card":1800014326693}', 0, 100, 202, 'post', 1400000000000000051, NULL, 11, '{"original":{"secret":"token1400000000000000050","expires_at":1800015211}}', NULL, 1800015211, 1800014354, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('board:1800014326696/1400000000000000062', '{"board":1800014326696}', 0, 100, 1400000000000000051, 'post', 1400000000000000062, NULL, 3, '{"original":{"secret":"token1400000000000000064","expires_at":1800015211}}', NULL, 1800015211, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014326697/1400000000000000066', '{"board":1800014326697}', 0, 100, 101, 'post', 1400000000000000066, NULL, 8, '{"original":{"secret":"token1400000000000000102","expires_at":1800015217}}', NULL, 1800015217, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014326698/1400000000000000077', '{"board":1800014326698}', 0, 100, 101, 'post', 1400000000000000077, NULL, 3, '{"original":{"secret":"token1400000000000000101","expires_at":1800015217}}', NULL, 1800015217, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014326699/1400000000000000080', '{"board":1800014326699}', 0, 100, 101, 'post', 1400000000000000080, NULL, NULL, '{"original":{"secret":"token1400000000000000081","expires_at":1800015212}}', NULL, 1800015212, 1800014355, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('board:1800014327745/1400000000000000083', '{"board":1800014327745}', 0, 100, 101, 'post', 1400000000000000083, NULL, 3, '{"original":{"secret":"token1400000000000000084","expires_at":1800015212}}', '{"original":{"secret":"token1400000000000000111","expires_at":1800015217}}', 1800015217, NULL, NULL, NULL, 1800014332, 1800014340, 3105703352929009538, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014327746/1400000000000000086', '{"board":1800014327746}', 0, 100, 101, 'post', 1400000000000000086, NULL, 2, '{"original":{"secret":"token1400000000000000103","expires_at":1800015217}}', NULL, 1800015217, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014331851/1400000000000000087', '{"board":1800014331851}', 0, 100, 1400000000000000051, 'post', 1400000000000000087, NULL, 3, '{"original":{"secret":"token1400000000000000089","expires_at":1800015217}}', NULL, 1800015217, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('season:100:1/post-17465382460673732354', '{"season-podium":{"guild":100,"number":1,"language":"en"}}', 0, 100, 101, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":{"channel":{"nonce":"5dc6ab12a8f468d8","first_at":1800014332}}}', NULL, NULL, NULL, NULL, 1800014355, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('podium:1800014326693/post-5060533257010958309', '{"podium":1800014326693}', 0, 100, 202, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":{"channel":{"nonce":"c00ddf38cf01bb34","first_at":1800014332}}}', NULL, NULL, NULL, NULL, 1800014355, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('board:1800014326698/post-3986774122025754919', '{"board":1800014326698}', 0, 100, 101, 'post', NULL, '{"purpose":"ping","ping":{"side":"blue","occasion":"nudge","at":1800014332,"revision":1},"beside":null,"placeholder":null,"attempt":{"channel":{"nonce":"58e5c545dcb6ee9b","first_at":1800014332}}}', NULL, NULL, NULL, NULL, 1800014355, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('board:1800014332215/post-13841627144874205968', '{"board":1800014332215}', 0, 100, 101, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":1800014326697,"placeholder":null,"attempt":{"channel":{"nonce":"554edf44630b43d1","first_at":1800014332}}}', NULL, NULL, NULL, NULL, 1800014355, NULL, NULL, 1800014332, 1800014340, NULL, 3, 0);
INSERT INTO public.messages VALUES ('board:1800014326699/1400000000000000107', '{"board":1800014326699}', 0, 100, 101, 'post', 1400000000000000107, NULL, 4, '{"original":{"secret":"token1400000000000000106","expires_at":1800015217}}', NULL, 1800015217, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0);
INSERT INTO public.messages VALUES ('board:1800014333878/post-1400000000000000112', '{"board":1800014333878}', 0, 100, 204, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":{"reply":{"secret":"token1400000000000000112","expires_at":1800015217}}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1800014332, 1800014340, 3105703352929009538, 0, 0);
INSERT INTO public.messages VALUES ('card:1800014333880/post-1400000000000000113', '{"card":1800014333880}', 0, 100, 203, 'post', NULL, '{"purpose":{"show":{"replaces":null}},"ping":null,"beside":null,"placeholder":null,"attempt":{"reply":{"secret":"token1400000000000000113","expires_at":1800015217}}}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1800014333, 1800014340, 3105703352929009538, 0, 0);
INSERT INTO public.messages VALUES ('reminder:1800014326693/post-1', '{"reminder":1800014326693}', 0, 100, 202, 'post', NULL, '{"purpose":"ping","ping":null,"beside":null,"player":null,"placeholder":null,"attempt":null}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1800014330, 1800014330, NULL, 0, 0);
INSERT INTO public.outages VALUES (1799416202, 1799409000);
INSERT INTO public.outages VALUES (1800014325, 1799416202);
INSERT INTO public.outages VALUES (1800014336, 1800014332);
INSERT INTO public.picker_choices VALUES (3001, 'kalah', 'avalanche', 5, 'random', 'opponent', 'sharp', 1);
INSERT INTO public.puzzle_tries VALUES (2001, 20833, '+--+', 1, 500, 1, 'kalah');
INSERT INTO public.puzzle_tries VALUES (3001, 20820, '-+++', 1, 600, 1, 'oware');
INSERT INTO public.puzzles VALUES (20820, '1,0,2,2,15,1,14/0,0,0,0,0,1,12', 'CFDAE', 'oware');
INSERT INTO public.puzzles VALUES (20826, '0,3,1,0,0,7,16/2,0,0,0,1,1,17', 'CAB', 'kalah');
INSERT INTO public.puzzles VALUES (20833, '2,1,2,0,3,0,17/1,4,0,0,0,0,18', 'AAE', 'kalah');
INSERT INTO public.results VALUES (3001, 1, 1798883721718, 1798883726, NULL, 3002, 'win', 11, 1, 1, 1662, 1, 162, 0, NULL, NULL, 'oware');
INSERT INTO public.results VALUES (3002, 1, 1798883721718, 1798883726, NULL, 3001, 'loss', NULL, 0, 0, 1338, 1, -162, 0, NULL, NULL, 'oware');
INSERT INTO public.results VALUES (1400000000000000009, 1, 1800014326697, 1800014326, NULL, 1400000000000000010, 'win', NULL, 1, 0, NULL, NULL, NULL, 0, NULL, NULL, 'kalah');
INSERT INTO public.results VALUES (1400000000000000010, 1, 1800014326697, 1800014326, NULL, 1400000000000000009, 'loss', NULL, 0, 0, NULL, NULL, NULL, 0, NULL, NULL, 'kalah');
INSERT INTO public.results VALUES (1400000000000000012, 1, 1800014325174, 1800014326, NULL, 1400000000000000013, 'win', NULL, 1, 0, 1662, 1, 162, 0, NULL, NULL, 'kalah');
INSERT INTO public.results VALUES (1400000000000000013, 1, 1800014325174, 1800014326, NULL, 1400000000000000012, 'loss', NULL, 0, 0, 1338, 1, -162, 0, NULL, NULL, 'kalah');
INSERT INTO public.reviewed_games VALUES (3001, 'oware', 1798883721718, 76, 'allowed-capture spent-reserve allowed-capture feeding');
INSERT INTO public.reviews VALUES (1798883721718, '~4:F ~11:F ~-6:B ~31:C ~1:A ~-14:E ~9:E ~-16:B ~37:A ~-39:D ~38:A ~-39:F ~39:E ~-33:C ~41:B ~-41:F ~49:B ~-44:D ~49:E ~-49:A ~49:C ~-49:F ~49:F ~-49:B ~49:F ~-49:C ~49:E ~-49:A ~49:B ~-47:D ~48:A ~-48:A ~49:C ~-49:A ~49:E ~-48:A ~49:F ~-49:B =50:B ~-49:D ~49:D ~-49:E ~49:D ~-49:C ~49:D ~-49:A ~49:E ~-49:C ~49:F ~-49:B ~49:A ~-49:F ~49:E ~-49:F ~49:D ~-49:F ~49:B =-50:E =50:A ~0:F ~0:B ~0:C ~0:C ~0:A ~0:D ~0:D ~49:E ~-49:A ~49:B ~-49:D ~49:B ~-49:E ~49:C ~-49:C =50:D =-50:E =50:A =-50:E =50:C =-50:E =50:A =-50:E =50:A =-50:F =50:E =-50:A =50:C =-50:B =50:C ~-49:C ~49:C ~-49:C ~49:E ~-49:B ~49:D ~0:B ~49:D ~0:E ~0:E ~0:B ~0:E ~0:A ~0:F ~0:B =50:F =50:', '0:A~-18,B~-11,C~-12,D~-15,E~-12,F~4::hidden 1:A~-14,B~9,C~-1,D~0,E~6,F~11::hidden 2:A~-40,B~-6,C~-25,D~-34,E~-31,F~-31:allowed-capture:visible 3:A~-19,B~-1,C~31,D~-17,F~-28:missed-capture:visible 7:A~-18,B~-16,C~-24,D~-22,F~-37::hidden 12:A~35,B~33,C~33,D~35,E~39,F~-16::hidden 13:A~-38,C~-33,E~-41::hidden 15:A~-49,C~-49,F~-41:allowed-capture:visible 16:A~46,B~49,C~-12,D~34,E~-33,F~44:spent-reserve:visible 17:B~-48,C~-48,D~-44,E~-49,F~-49:allowed-capture:obvious 58:A=50,B~0,F~0:allowed-capture:visible 65:A~0,D~0,E~-49,F~0::hidden 94:B~49,D~49,F~0:feeding:visible 95:A~-49,B~0,E~0::hidden 96:B~0,D~49::hidden 103:A=-50,B~0,C=-50,D=-50,F=-50:allowed-capture:obvious');
INSERT INTO public.reviews VALUES (1800014326697, '=2:E =14:D =8:C', NULL);
INSERT INTO public.saved_mistakes VALUES (3001, 1798883721718, 2, 1799088757, 20822, 0);
INSERT INTO public.saved_mistakes VALUES (3001, 1798883721718, 58, 1799088757, 20822, 0);
INSERT INTO public.saved_mistakes VALUES (3001, 1798883721718, 94, 1799088757, 20822, 0);
INSERT INTO public.servers VALUES (100, 4, 2, 102, 9, 1800090000, NULL, NULL, 'en', NULL, 'UTC', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.servers VALUES (300, 3, 1, 302, 9, 1800090000, NULL, NULL, 'en', NULL, 'UTC', NULL, NULL, NULL, NULL, NULL, 1);
INSERT INTO public.servers VALUES (500, 5, 1, 501, 9, 1800086400, NULL, NULL, 'en', NULL, 'Europe/Berlin', 'month', 501, 'en', 1801436400, 'de', 0);
INSERT INTO public.standings VALUES (2001, 500, 1, 'Uwe', 1500, 350, 0.06, 0, 0, 0, NULL, 0, 1, 0, 0, NULL, 'kalah', 1, NULL);
INSERT INTO public.standings VALUES (3001, 600, 1, 'Ama', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 1, 1, 1798883726, 1, 1, 0, 0, NULL, 'oware', 0, 5);
INSERT INTO public.standings VALUES (3002, 600, 1, 'Kofi', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 0, 1798883726, 1, 0, 0, 0, NULL, 'oware', 0, NULL);
INSERT INTO public.standings VALUES (1400000000000000012, 100, 1, 'Dee', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 1, 1, 1800014326, 1, 0, 0, 0, NULL, 'kalah', 0, NULL);
INSERT INTO public.standings VALUES (1400000000000000013, 100, 1, 'Eve', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 0, 1800014326, 1, 0, 0, 0, NULL, 'kalah', 0, NULL);
INSERT INTO public.subscriptions VALUES (3001, 203, 100, 1800014000, 1800014100, 1800014325174, 1800014325, NULL, 0);
INSERT INTO public.tournament_entries VALUES (2001, 1800014400403, 0);
INSERT INTO public.tournament_entries VALUES (2002, 1800014400403, 0);
INSERT INTO public.tournament_entries VALUES (2003, 1800014400403, 0);
INSERT INTO public.tournament_entries VALUES (2004, 1800014400403, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000009, 1800014326692, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000009, 1800014326693, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000010, 1800014326692, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000010, 1800014326693, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000011, 1800014326692, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000011, 1800014326693, 1);
INSERT INTO public.tournament_entries VALUES (1400000000000000012, 1800014326692, 0);
INSERT INTO public.tournament_entries VALUES (1400000000000000013, 1800014326692, 0);
INSERT INTO public.tournaments VALUES (1799409001697, 2, 'too-few', 0, NULL, 1400000000000000014, 'standard', 4, 'fair', '1m', NULL, 1, 1799409001, 1799412601, 100, 201, 1400000000000000022, 'wanted', '{"field":{"entrants":[],"rounds":[]},"follower":{"id":1799416202051,"starts_at":1800017401}}', 'en', 1799412601, 'kalah');
INSERT INTO public.tournaments VALUES (1799416202051, 1, 'sign-up', 1, 1800017401, 1400000000000000014, 'standard', 4, 'fair', '1m', NULL, 1, 1800013801, 1800017401, 100, 201, NULL, 'wanted', '{"field":{"entrants":[],"rounds":[]},"follower":null}', 'en', 1800017401, 'kalah');
INSERT INTO public.tournaments VALUES (1800014326692, 9, 'running', 1, NULL, 1400000000000000009, 'standard', 4, 'even', '1d', 3, 0, 1800014326, 1800100726, 100, 108, 1400000000000000039, 'started', '{"field":{"entrants":[{"member":{"id":1400000000000000011,"name":"Cat"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":1400000000000000009,"name":"Ann"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":1400000000000000010,"name":"Bob"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":1400000000000000012,"name":"Dee"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":1400000000000000013,"name":"Eve"},"attendance":"present","joined_late":true,"has_played":false,"has_missed":false}],"rounds":[{"pairings":[{"first":0,"second":1,"game":1800014326694,"decision":null},{"first":2,"second":3,"game":1800014326695,"decision":null}],"bye":null}]},"follower":null}', 'en', 1800100726, 'kalah');
INSERT INTO public.tournaments VALUES (1800014326693, 11, 'finished', 0, NULL, 1400000000000000009, 'standard', 4, 'even', '1d', 2, 0, 1800014326, 1800100726, 100, 202, 1400000000000000051, 'started', '{"field":{"entrants":[{"member":{"id":1400000000000000011,"name":"Cat"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":1400000000000000009,"name":"Ann"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":1400000000000000010,"name":"Bob"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false}],"rounds":[{"pairings":[{"first":0,"second":1,"game":1800014326696,"decision":"first-won"}],"bye":2},{"pairings":[{"first":2,"second":0,"game":1800014331851,"decision":"second-won"}],"bye":1}]},"follower":null}', 'en', 1800100726, 'kalah');
INSERT INTO public.tournaments VALUES (1800014333880, 0, 'sign-up', 1, 1800014933, 1400000000000000011, 'standard', 4, 'fair', '1m', NULL, 0, 1800014333, 1800014933, 100, 203, NULL, 'wanted', '{"field":{"entrants":[],"rounds":[]},"follower":null}', 'en', 1800014933, 'kalah');
INSERT INTO public.tournaments VALUES (1800014400403, 10, 'running', 1, NULL, 1009, 'standard', 4, 'fair', '3d', NULL, 1, 1800014400, 1800100800, 500, 501, 1450000000000000010, 'unavailable', '{"field":{"entrants":[{"member":{"id":2003,"name":"Wim"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":2002,"name":"Vera"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false},{"member":{"id":2004,"name":"Xenia"},"attendance":"removed","joined_late":false,"has_played":false,"has_missed":false,"removed_by":2001,"has_removed_rival":false},{"member":{"id":2001,"name":"Uwe"},"attendance":"present","joined_late":false,"has_played":false,"has_missed":false,"removed_by":null,"has_removed_rival":true}],"rounds":[{"pairings":[{"first":0,"second":1,"game":1800014402491,"board":[501,1450000000000000022],"decision":null},{"first":2,"second":3,"game":1800014402492,"board":[501,1450000000000000021],"decision":null}],"bye":null}],"barred":[2004]},"follower":null}', 'en', 1800100800, 'kalah');
INSERT INTO public.users VALUES (1009, 'emoji', 0, 0, 316709208, 0, NULL);
INSERT INTO public.users VALUES (2001, 'emoji', 0, 0, 714026702, 0, NULL);
INSERT INTO public.users VALUES (2002, 'emoji', 0, 0, 193702705, 0, NULL);
INSERT INTO public.users VALUES (2003, 'emoji', 0, 0, 636832877, 0, NULL);
INSERT INTO public.users VALUES (2004, 'emoji', 0, 0, 824969851, 0, NULL);
INSERT INTO public.users VALUES (3001, 'emoji', 0, 0, 617496953, 0, NULL);
INSERT INTO public.users VALUES (3002, 'emoji', 0, 0, 489192604, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000009, 'emoji', 0, 0, 964454018, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000010, 'emoji', 0, 0, 485682860, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000011, 'emoji', 0, 0, 93406138, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000012, 'emoji', 0, 0, 397291198, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000013, 'emoji', 0, 0, 968897316, 0, NULL);
INSERT INTO public.users VALUES (1400000000000000014, 'emoji', 0, 0, 291680352, 0, NULL);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.challenge_pings
    ADD CONSTRAINT challenge_pings_pkey PRIMARY KEY (challenger_id, invited_id);
ALTER TABLE ONLY public.daily_posts
    ADD CONSTRAINT daily_posts_pkey PRIMARY KEY (guild_id, day, channel_id);
ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_pkey PRIMARY KEY (user_hash);
ALTER TABLE ONLY public.extra_puzzles
    ADD CONSTRAINT extra_puzzles_pkey PRIMARY KEY (user_id, kind);
ALTER TABLE ONLY public.finished_lessons
    ADD CONSTRAINT finished_lessons_pkey PRIMARY KEY (user_id, lesson);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT one_result_a_game UNIQUE (game_id, user_id);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended_at);
ALTER TABLE ONLY public.picker_choices
    ADD CONSTRAINT picker_choices_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_pkey PRIMARY KEY (user_id, day, kind);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (day, kind);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (user_id, number);
ALTER TABLE ONLY public.reviewed_games
    ADD CONSTRAINT reviewed_games_pkey PRIMARY KEY (user_id, kind, game_id);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.saved_mistakes
    ADD CONSTRAINT saved_mistakes_pkey PRIMARY KEY (user_id, game_id, move_index);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (user_id, guild_id, season, kind);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (user_id, channel_id);
ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_pkey PRIMARY KEY (user_id, tournament_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX computer_games ON public.games USING btree (blue_id, kind, id) WHERE ((level IS NOT NULL) AND (is_practice = 0));
CREATE INDEX established_ratings ON public.standings USING btree (established_until) WHERE (established_until IS NOT NULL);
CREATE INDEX games_by_blue ON public.games USING btree (blue_id, is_open);
CREATE INDEX games_by_red ON public.games USING btree (red_id, is_open) WHERE (red_id IS NOT NULL);
CREATE INDEX jobs_by_time ON public.jobs USING btree (due_at);
CREATE INDEX jobs_by_user ON public.jobs USING btree (user_id) WHERE (user_id IS NOT NULL);
CREATE INDEX lapsed_challenges ON public.games USING btree (id) WHERE (phase = 'lapsed'::text);
CREATE INDEX leaders_by_puzzles ON public.standings USING btree (guild_id, season, kind, puzzles DESC, user_id) WHERE ((puzzles > 0) AND (is_removed = 0));
CREATE INDEX leaders_by_rating ON public.standings USING btree (guild_id, season, kind, is_established DESC, rating DESC, user_id) WHERE ((has_rated_game = 1) AND (is_removed = 0));
CREATE INDEX leaders_by_rung ON public.standings USING btree (guild_id, season, kind, rung DESC, user_id) WHERE ((rung IS NOT NULL) AND (is_removed = 0));
CREATE INDEX leaders_by_streak ON public.standings USING btree (guild_id, season, kind, longest_streak DESC, user_id) WHERE ((has_rated_game = 1) AND (is_removed = 0));
CREATE INDEX leaders_by_wins ON public.standings USING btree (guild_id, season, kind, wins DESC, user_id) WHERE ((has_rated_game = 1) AND (is_removed = 0));
CREATE INDEX messages_by_subject ON public.messages USING btree (subject);
CREATE INDEX messages_by_time ON public.messages USING btree (is_bulk, due_at) WHERE (due_at IS NOT NULL);
CREATE UNIQUE INDEX one_tournament_a_channel ON public.tournaments USING btree (channel_id) WHERE (is_open = 1);
CREATE INDEX open_challenges ON public.games USING btree (channel_id, id) WHERE ((is_open = 1) AND (red_id IS NULL) AND (level IS NULL));
CREATE INDEX paused_messages ON public.messages USING btree (channel_id) WHERE (obstacle IS NOT NULL);
CREATE INDEX public_games ON public.games USING btree (channel_id, id) WHERE ((is_open = 1) AND (is_private = 0));
CREATE INDEX rated_games_by_blue ON public.games USING btree (blue_id, rated_at) WHERE (rated_at IS NOT NULL);
CREATE INDEX rated_games_by_red ON public.games USING btree (red_id, rated_at) WHERE (rated_at IS NOT NULL);
CREATE INDEX removed_members ON public.standings USING btree (guild_id, season) WHERE (is_removed = 1);
CREATE INDEX reviewed_games_by_game ON public.reviewed_games USING btree (game_id);
CREATE INDEX saved_mistakes_by_game ON public.saved_mistakes USING btree (game_id);
CREATE INDEX solves_by_server ON public.puzzle_tries USING btree (guild_id, day) WHERE (guild_id IS NOT NULL);
CREATE INDEX subscriptions_by_channel ON public.subscriptions USING btree (channel_id);
CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser_id);
CREATE INDEX tournaments_by_server ON public.tournaments USING btree (guild_id, id);
CREATE TRIGGER one_move_a_revision BEFORE UPDATE ON public.games FOR EACH ROW WHEN (((new.revision < old.revision) OR ((new.revision = old.revision) AND ((new.sowings <> old.sowings) OR (new.phase <> old.phase))))) EXECUTE FUNCTION public.refuse_second_change();
ALTER TABLE ONLY public.hints
    ADD CONSTRAINT hints_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.puzzle_tries
    ADD CONSTRAINT puzzle_tries_day_kind_fkey FOREIGN KEY (day, kind) REFERENCES public.puzzles(day, kind);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.reviewed_games
    ADD CONSTRAINT reviewed_games_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saved_mistakes
    ADD CONSTRAINT saved_mistakes_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_entries
    ADD CONSTRAINT tournament_entries_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
