--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: dbos; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA dbos;


--
-- Name: enqueue_workflow(text, text, json[], json, text, text, text, text, bigint, bigint, text, integer, text, text, text, bigint, text, text, text); Type: FUNCTION; Schema: dbos; Owner: -
--

CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN

    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;

    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;

    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;

    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;

    RETURN v_workflow_id;

EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;


--
-- Name: notifications_function(); Type: FUNCTION; Schema: dbos; Owner: -
--

CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;


--
-- Name: send_message(text, json, text, text); Type: FUNCTION; Schema: dbos; Owner: -
--

CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: application_versions; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);


--
-- Name: dbos_migrations; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);


--
-- Name: durable_object_state; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);


--
-- Name: event_dispatch_kv; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);


--
-- Name: external_objects; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: notifications; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);


--
-- Name: operation_outputs; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);


--
-- Name: queues; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);


--
-- Name: streams; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);


--
-- Name: workflow_events; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);


--
-- Name: workflow_events_history; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);


--
-- Name: workflow_input; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);


--
-- Name: workflow_output; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);


--
-- Name: workflow_schedules; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);


--
-- Name: workflow_status; Type: TABLE; Schema: dbos; Owner: -
--

CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: attachments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attachments (
    message_id integer NOT NULL,
    place integer NOT NULL,
    name text NOT NULL,
    data bytea NOT NULL
);


--
-- Name: buttons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.buttons (
    token text NOT NULL,
    conversation_id integer NOT NULL,
    label text NOT NULL,
    action text NOT NULL,
    used boolean NOT NULL
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id integer NOT NULL,
    key text NOT NULL,
    platform text NOT NULL,
    workspace text NOT NULL,
    channel text NOT NULL,
    audience text NOT NULL,
    starter_id text NOT NULL,
    starter_name text NOT NULL,
    address text,
    link text,
    opening text,
    "position" text,
    current integer,
    updated_at timestamp without time zone NOT NULL
);


--
-- Name: conversations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.conversations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: conversations_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.conversations_id_seq OWNED BY public.conversations.id;


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id integer NOT NULL,
    at timestamp without time zone NOT NULL,
    kind text NOT NULL,
    platform text NOT NULL,
    workspace text NOT NULL,
    channel text NOT NULL,
    person_id text NOT NULL,
    details text NOT NULL,
    conversation_id integer,
    message_id integer
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.events_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;


--
-- Name: heartbeats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.heartbeats (
    worker text NOT NULL,
    at timestamp without time zone NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id integer NOT NULL,
    key text NOT NULL,
    conversation_id integer,
    platform text NOT NULL,
    event_id text NOT NULL,
    kind text NOT NULL,
    token text NOT NULL,
    author_id text NOT NULL,
    author_name text NOT NULL,
    said text NOT NULL,
    incoming text NOT NULL,
    earlier text,
    state text NOT NULL,
    attempts integer NOT NULL,
    decision text,
    note text,
    received_at timestamp without time zone NOT NULL
);


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.messages_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: messages_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.messages_id_seq OWNED BY public.messages.id;


--
-- Name: model_calls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_calls (
    id integer NOT NULL,
    message_id integer,
    place integer NOT NULL,
    at timestamp without time zone NOT NULL,
    platform text NOT NULL,
    workspace text NOT NULL,
    person_id text NOT NULL,
    model text NOT NULL,
    input_tokens integer NOT NULL,
    output_tokens integer NOT NULL,
    cache_read_tokens integer NOT NULL,
    cache_write_tokens integer NOT NULL,
    nano_usd bigint NOT NULL,
    response text
);


--
-- Name: model_calls_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.model_calls_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: model_calls_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.model_calls_id_seq OWNED BY public.model_calls.id;


--
-- Name: revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revisions (
    conversation_id integer NOT NULL,
    number integer NOT NULL,
    title text NOT NULL,
    version text NOT NULL,
    revision text NOT NULL
);


--
-- Name: standing_rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.standing_rules (
    platform text NOT NULL,
    workspace text NOT NULL,
    channel text NOT NULL,
    number integer NOT NULL,
    rule text
);


--
-- Name: conversations id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations ALTER COLUMN id SET DEFAULT nextval('public.conversations_id_seq'::regclass);


--
-- Name: events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);


--
-- Name: messages id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages ALTER COLUMN id SET DEFAULT nextval('public.messages_id_seq'::regclass);


--
-- Name: model_calls id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_calls ALTER COLUMN id SET DEFAULT nextval('public.model_calls_id_seq'::regclass);


--
-- Data for Name: application_versions; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.application_versions VALUES ('43f5a476-a29a-4df1-a04a-5bc768a89a05', '1', 1798318264659, 1798318264659, 'allot');


--
-- Data for Name: dbos_migrations; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.dbos_migrations VALUES (142);


--
-- Data for Name: durable_object_state; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: event_dispatch_kv; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: external_objects; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: notifications; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: operation_outputs; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.operation_outputs VALUES ('turn-41', 1, 'decide', 'null', NULL, NULL, 1798318296748, 1798318297075, 'portable_json', 'allot', 1798318297084);
INSERT INTO dbos.operation_outputs VALUES ('turn-41', 2, 'deliver', 'null', NULL, NULL, 1798318297086, 1798318297103, 'portable_json', 'allot', 1798318297104);
INSERT INTO dbos.operation_outputs VALUES ('turn-42', 1, 'decide', 'null', NULL, NULL, 1798318297274, 1798318297483, 'portable_json', 'allot', 1798318297487);
INSERT INTO dbos.operation_outputs VALUES ('turn-42', 2, 'deliver', 'null', NULL, NULL, 1798318297489, 1798318297506, 'portable_json', 'allot', 1798318297512);
INSERT INTO dbos.operation_outputs VALUES ('turn-43', 1, 'decide', 'null', NULL, NULL, 1798318297684, 1798318297895, 'portable_json', 'allot', 1798318297896);
INSERT INTO dbos.operation_outputs VALUES ('turn-44', 1, 'decide', 'null', NULL, NULL, 1798318308067, 1798318308261, 'portable_json', 'allot', 1798318308263);


--
-- Data for Name: queues; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.queues VALUES ('0cf98424-baca-4bed-8709-7eb844f08d02', 'turns-slack', NULL, 2000, NULL, NULL, true, true, 0.25, 1798318264596, 1798318296091, 'allot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('7aa6aa4d-75c6-4d8a-99a4-06e2f58439d6', 'turns-web', NULL, 2000, NULL, NULL, true, true, 0.25, 1798318264625, 1798318296157, 'allot', 1, NULL, NULL, NULL);


--
-- Data for Name: streams; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: workflow_events; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: workflow_events_history; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: workflow_input; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.workflow_input VALUES ('turn-41', '{"namedArgs":{},"positionalArgs":["web",41]}', 1798318296609);
INSERT INTO dbos.workflow_input VALUES ('turn-42', '{"namedArgs":{},"positionalArgs":["web",42]}', 1798318297184);
INSERT INTO dbos.workflow_input VALUES ('turn-43', '{"namedArgs":{},"positionalArgs":["slack",43]}', 1798318297607);
INSERT INTO dbos.workflow_input VALUES ('turn-44', '{"namedArgs":{},"positionalArgs":["slack",44]}', 1798318307989);
INSERT INTO dbos.workflow_input VALUES ('turn-45', '{"namedArgs":{},"positionalArgs":["slack",45]}', 1798318308436);
INSERT INTO dbos.workflow_input VALUES ('turn-46', '{"namedArgs":{},"positionalArgs":["slack",46]}', 1798318308542);
INSERT INTO dbos.workflow_input VALUES ('turn-47', '{"namedArgs":{},"positionalArgs":["slack",47]}', 1798318318464);


--
-- Data for Name: workflow_output; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.workflow_output VALUES ('turn-41', 'null', NULL, 1798318297132);
INSERT INTO dbos.workflow_output VALUES ('turn-42', 'null', NULL, 1798318297515);


--
-- Data for Name: workflow_schedules; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: workflow_status; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.workflow_status VALUES ('turn-41', 'SUCCESS', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-e3c31f32b3c4', 1798318296599, 1798318297132, '1', NULL, NULL, NULL, 1, 'turns-web', NULL, NULL, NULL, 1798318296693, NULL, 41, '3d67763f6d435f6ec48529ca48d794179f236bb2835edd154482293e871af719', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798318297132, 'null', NULL, NULL, false, 'allot', '86ec28ce-94a3-4413-abef-5ace97a4f0c3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-42', 'SUCCESS', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-e3c31f32b3c4', 1798318297183, 1798318297515, '1', NULL, NULL, NULL, 1, 'turns-web', NULL, NULL, NULL, 1798318297239, NULL, 42, '9b4c17ea52be2516fd58b87c41cb4ca3146c32a59fb7956486112892873d4813', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798318297515, 'null', NULL, NULL, false, 'allot', '0440cc77-1929-4729-bb8e-d5b9ab090a8d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-43', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-e3c31f32b3c4', 1798318297606, 1798318297651, '1', NULL, NULL, NULL, 1, 'turns-slack', NULL, NULL, NULL, 1798318297651, NULL, 43, '4d393c2d97e991b6093c83144de908d18a404a0b6772a2cdfac014cdbe6dd2c2', NULL, 'c7b641ea-7c3b-491f-bd86-508479e4f5ea', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '13bdf6f3-e3bb-4eee-a04f-a4f338d98bec', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-44', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-e3c31f32b3c4', 1798318307985, 1798318308035, '1', NULL, NULL, NULL, 1, 'turns-slack', NULL, NULL, NULL, 1798318308035, NULL, 44, '1216db8498433d12a1d72f419f10e113c931622de045c0b500f42848b8b7e61a', NULL, '97f9fe99-5c1c-4feb-bd29-d3cc3342e07b', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '890e8bd8-1063-4133-9b15-dc20ecf76106', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-45', 'ENQUEUED', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798318308433, 1798318308433, '1', NULL, NULL, NULL, 0, 'turns-slack', NULL, NULL, NULL, NULL, NULL, 45, '1216db8498433d12a1d72f419f10e113c931622de045c0b500f42848b8b7e61a', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', 'a74f639e-a44d-4b97-92cc-64278b5c518c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-46', 'ENQUEUED', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798318308533, 1798318308533, '1', NULL, NULL, NULL, 0, 'turns-slack', NULL, NULL, NULL, NULL, NULL, 46, '1216db8498433d12a1d72f419f10e113c931622de045c0b500f42848b8b7e61a', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '1587872e-1f33-47af-a4e3-560e9afaba6b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-47', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-e3c31f32b3c4', 1798318318455, 1798318318603, '1', NULL, NULL, NULL, 1, 'turns-slack', NULL, NULL, NULL, 1798318318603, NULL, 47, '7bb9e5396e66a19e792ebab96077cfbd160bfc4c4ed1a5d64beee925cd1d33fa', NULL, 'be866a8c-2a9f-4b31-9bc2-3d7d5a9396e7', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', 'ff2cbe4c-ecf0-4e4f-981c-e8d654cf8637', NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0001');


--
-- Data for Name: attachments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attachments VALUES (1, 0, 'team.csv', '\x6e616d652c616d6f756e740a52656e742c323030300a54726176656c2c313030300a');
INSERT INTO public.attachments VALUES (27, 0, 'team.csv', '\x6e616d652c616d6f756e740a52656e742c323030300a54726176656c2c313030300a');
INSERT INTO public.attachments VALUES (28, 0, 'years.csv', '\x6e616d652c32303234204275646765742c32303235204275646765740a52656e742c3530302c3630300a466f6f642c3330302c3430300a');
INSERT INTO public.attachments VALUES (29, 0, 'offsite.json', '\x7b227469746c65223a20224f666673697465222c202262756467657473223a205b7b2264696d656e73696f6e223a2022555344222c20226c696d6974223a202231323030302e3530227d2c207b2264696d656e73696f6e223a2022686f757273222c20226c696d6974223a2034307d5d2c2022646566696e6974696f6e73223a205b7b226e616d65223a202270656f706c65222c202265787072657373696f6e223a2031377d5d2c20227661726961626c6573223a205b7b226e616d65223a2022726f6f6d73222c20226b696e64223a2022636f756e74222c2022636f737473223a205b7b2264696d656e73696f6e223a2022555344222c2022616d6f756e74223a203438307d5d2c202267726f7570223a202253746179227d2c207b226e616d65223a20226361665c7530306539222c20226c6162656c223a20224361665c7530306539222c20226c6f7765725f626f756e64223a203130302c202275707065725f626f756e64223a203930302c202273746570223a2035302c202267726f7570223a202253746179227d2c207b226e616d65223a202274616c6b222c20226b696e64223a202263686f696365222c2022636f737473223a205b7b2264696d656e73696f6e223a2022555344222c2022616d6f756e74223a203730307d2c207b2264696d656e73696f6e223a20226a6f79222c2022616d6f756e74223a20337d5d7d2c207b226e616d65223a20227961636874222c20226b696e64223a202263686f696365222c2022636f737473223a205b7b2264696d656e73696f6e223a2022555344222c2022616d6f756e74223a2035303030307d5d7d2c207b226e616d65223a2022706c616e6e696e67222c2022756e6974223a2022686f757273222c202275707065725f626f756e64223a2033307d2c207b226e616d65223a202264696e6e6572222c2022776569676874223a20327d2c207b226e616d65223a2022696e746572657374227d5d2c2022636f6e73747261696e7473223a205b7b226964223a202262656473222c202265787072657373696f6e223a2022726f6f6d73203e3d2070656f706c65202f2032222c20226465736372697074696f6e223a202254776f20746f206120726f6f6d227d2c207b2265787072657373696f6e223a2022696e746572657374203e3d20313030227d2c207b226964223a20226665617374222c202265787072657373696f6e223a202264696e6e6572203e3d203230303030222c2022636f6e73747261696e745f74797065223a2022736f6674222c20227072696f72697479223a20327d2c207b226964223a2022737065616b6572222c202265787072657373696f6e223a202274616c6b222c2022636f6e73747261696e745f74797065223a2022736f6674222c20227072696f72697479223a20317d5d2c20226f626a656374697665223a207b22646972656374696f6e223a20226d6178696d697a65222c202265787072657373696f6e223a202275736564286a6f7929227d2c202277656967687473223a205b7b2264696d656e73696f6e223a2022555344222c2022776569676874223a20317d5d2c2022617373756d7074696f6e73223a205b2254776f206e6967687473225d7d');


--
-- Data for Name: buttons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.buttons VALUES ('_1SiYYqdVQ0Otmk64KmYx4zZ', 1, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('2ZuZCeHAAfTLeV1d2Rbb2gOz', 1, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('8edvJbnfu6ZZaBmMQAQnRoBE', 1, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('R1QVhNdvbvUkgVuNcs8Bo2e3', 1, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('9DbVRvDH-Soa2ERN2QlurkS_', 2, 'Raise total by $200', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('GrVvEgt6KXj65IkZMfBVkRCg', 2, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('2w-0g9_79C2fwPUMllN0z-Io', 2, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('hsWCCA6wk0wXljwFzTCIKQv3', 2, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('ZyqyCmjjcTbyE_pVMEyX4Cx0', 2, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('GSBdGggFE7kH0TL921MKSdl4', 2, 'Raise total by $200', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('m6FTOJxT3jr4Xb3rHme2OITN', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('zLaFJ8qz6p0SBidf1c46PqtT', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('R-MsGvR8n8cYFKSdnGihACRp', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('twjLHOE4z3uc1MnxCUEJtHqX', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('7J6V-rExR_N8laNPsApt1Res', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('IgVoQgowGz3jVgQDlEtsfRI3', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('4mYv4RCn8jfwpj7qTUZjxxpP', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('GbLQx69f4fHT4IEUGtbbHCcg', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('6hhMOugKWTDI1Zh9QSCnJt8E', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('qmgT1cpjBpCnVfIObThxe41u', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('xQ5c6uBp7Vid_3CYDvbVk-SX', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('6pGuCoGcmmMgrAjR7pMEUwS1', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('LZ3GSyWagsZuetJBYBj7kO8W', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('Qoo5RYYcmJwfQen1zYvRWG4Q', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('q8LU-prMzQO4ev_h44fRQWaT', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('vxvSJEMvlr1bgKXEwkr6u0Dx', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('7hOTvHc2dBIj_QCDYVfrVQco', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('wCUi5bXyKPVVZ4PmtHhU6njV', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('c5aeuW8eNtMyQjhLcTYwAvj_', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('1ClHfQ7H0XpM4uxmwkS7uH_t', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('9vS3HUAd1u2TSzZLrzNWlu26', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('yM23X8Q1zoLV4V7VmHzom11W', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('PJ-sB8bPneflhA_sMjT6JC_p', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('vY7dJMiHuILq1hVPEvp7UaaH', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('3XcWivgzaLCgtZtIRB_lXh5k', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('aO8g6kBrnD0h8UrTcsMmLYEO', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('VVVxAyO8V2-Mfo9RslzzUFpf', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('xR6u1SAGS6Q4TMLMYlLtHePY', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('Nf2QinFIOEKRc8wpvLQKCCbU', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('my8oe_xtNYKUmDrXDKdxdsAy', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('SsavC2I_yovIF-10Zlb7zY4e', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('XhRkoAhwLlffUjOU0Tpqo5QR', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('pcVi5XN6PWpfqc-uJdzv3bRv', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('nAu8c8OtPTtc50AqKfrcRYAC', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('MfKpmx2lIK_-YmubbXXVXd0z', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('50_HxcqjO4QFvu5EbyB3LNC8', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('Bs2YAiqOqKnrYyO_Tdi4wBFp', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('GpOugu-8ont9ubDvXnSVfg8L', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('E3KQmSBJg2zXPyHbJsPdJRwx', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('igRSFt2Qt2y9qoWExTK8vDww', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('OdrMJZrMtlciL_8J2QxCt_hX', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('0I1UUaR3lAEguXapU1IxQRsw', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('W8GZw8BN0dDi_1CDfCNQC3Ff', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('DmSmsnS50409ENP89BL_lTYE', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('94rav0iKIfd2_mjCG04XYgsH', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('9mi4T4ia5PErvBakebpDPYxu', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('XdjhSAj8XUtUBs22gLdpxFUN', 3, 'Redo', '{"intent":{"verb":"restore","direction":"redo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('ChfK5Xr0qZkCOTMjx2hcNjzk', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('7Sl4DBF9Xnjy4e8lm1fyXKYG', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('KhQGb8QhDFMvR9LVrp-T0T_z', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('u2_0PGUXu4ObZxmQvLIb9bhR', 5, 'Raise total by $100', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"1000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('fzqHRpWvZUwwTopAHu896_p3', 5, 'Loosen rule 3 by $100', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r2","expression":"lights == 300"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('vtuYPXaujWtZEsgosUqwKCZC', 5, 'Loosen rule 2 by $100', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r1","expression":"hall == 500"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('AWjQeoTBtXMPBwv6eT1DaV7t', 5, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('lXBnAvKPpYPoKs6c70K54Y9e', 5, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('mpT9PWtKE3b8EBu75NLk5qTr', 8, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('RtM2lVtM95GZ9mDbxBJBPZuI', 8, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('oPX0vhnGJGGm1PqEqW8Z7vcU', 8, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Yf8Ug_-7N6F8a1J6sME_3OuL', 8, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('IlQoEbiuMbgXZ-6I3qOOLEjC', 12, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('SwukHLBl0UeelPs_3LF_Af88', 12, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('2OcCc64nA3sFoxF2XZOEJ0y6', 12, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('IdSnhl2YugJE1vzTyV0oj03P', 12, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('w73p9PqJBAzJ0VMIaBkCNoLl', 14, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('JYqHKupMqxRTIKVf1hn8bL5-', 14, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('vK5g7WRwM9k4mkv3MMEErZyD', 14, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('TTlhWL4a0EqoIZE5W-oGiO9-', 14, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('xtHX82PI9Ugk2w03Zj1jvsFz', 13, 'Adopt', '{"intent":{"verb":"adopt","version":2},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('orbJXHUfZPiLlyU90lRoStQm', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('yZAB0V0wWaHeSHH6JWA_UAq1', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":2},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('FL77nzNQ-2DKex5QrxLM5HkP', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('0ptM2o3HFPLte6USKT1SZaNv', 16, 'Share to channel', '{"intent":{"verb":"share"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('8VFCAyrsQJ4FoZ71dfoMCEgw', 16, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Y-ivLpateX6EwuZ96uj6txL7', 16, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Akx626mHY3ufpf84cVsiGpaN', 16, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('4MadO5FnkRf1AF3zyOHc6CAK', 16, 'Forget', '{"intent":{"verb":"forget","confirmed":false,"what":"here"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('vedQ9wOlANawzhiSYkI3gd8b', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('v1WT6zcrHOw3tfpf_nUJJ66D', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('RK8fEpx7qhDboGYNSvyR7aq2', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('daWUlre9tLRCnJwtvkQlA45U', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('cDVMcZybtiD-J9Swc3vVMH_Y', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('gAzhoJw2MIUlAJ21Z_Rh0ubQ', 4, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('R2gsN5P8e-ZE48g5wChj_cSk', 4, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('EoIbJ3RK0Fhvyk-s19KjOaLR', 4, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('tTyHwJnFfBwFMMMcWyymqKdr', 4, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('-5Qmaj2HGuzmqXdBBjh6_9lO', 4, 'Adopt', '{"intent":{"verb":"adopt","version":2},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('6tCo3km8R2tsyJ-L83-YnpDD', 5, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('68OSGaT2AZQKx2Gigu_v_cYF', 5, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('MmkmzdxlEDJYXIsuYEL2n6ln', 5, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Juk64owYM_zUu7LMS3dwH8hl', 5, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('sWrWrrjWH2DDElMn3XKFmN6P', 6, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('wyPRGDe2uw4Itgqm8AY18TU4', 6, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('MMfuusO5FLEX3jP-RDlckKha', 6, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('bBzMtT1FRfcjUG1ifCa-Rpjk', 6, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('NMWq2FDlqWhSTPz4BkWHbreR', 6, 'Erase it', '{"intent":{"verb":"forget","confirmed":true,"what":"here"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('DyUK7JW_b--K16o_6EwihniM', 9, 'Raise total by $600', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"3000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('ScWcD1mVH6He3tqWgsP0dz_q', 9, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('J-GcTB8A-Zjfeky55qtY8rfV', 9, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('Hig46scEP8rJtNNh_2OcwwAV', 9, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('a-QrBDh1cP2XX1bcSs5GwJcw', 9, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('JEv0KAUf4wIWfAFP2FOp995u', 9, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('Q4vKp8MfCIrSYCQSsRKksPST', 10, 'column B', '{"intent":null,"says":"column B","form":null,"draft":{},"version":0}', false);
INSERT INTO public.buttons VALUES ('ob6CC0neWhHVVMiq6hl2lmBL', 10, 'column C', '{"intent":null,"says":"column C","form":null,"draft":{},"version":0}', false);
INSERT INTO public.buttons VALUES ('FT6o18aIJErZrHApSECE4PD1', 11, 'Raise total by $13,219.50', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"25220"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('9GVGpVCHrczLevxy-y9s4gBE', 11, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('W5js4iZQxvacoIIC_4naljo2', 11, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('xpMfFsGCIhtbM31YhVoLg_Gi', 11, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('g_Ih_iDsevrxq-dAoEn2o7D-', 11, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('296-BtXRxTwB7wJB6phhLUrP', 12, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('DItpF8nMXJo4n6r7XtRsQBtw', 12, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('nufgXb54m8DDnccHGQjhK9CO', 12, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('cxsUO0tLhVCc3MPzzU2I015E', 12, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('YUXQxeJYEQSwpe2Rxvc_qHbe', 12, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('a2Xxjrxh29Ur2s0WJrlOSM2w', 13, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('OPiw8g6HXPQxGJoDLnvwTdUF', 13, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('rQP60uPQDUSinRrlhk-7FRd6', 13, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('BKbMd39JDjaf6EbPdRJNDl_n', 13, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('0R7Pdn3cpKIcdklP0PrdwT1A', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('ls3PVGY8wqGIfklDbIWFg940', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('OpSfQkebQJlV7JZkwLb4Q2Nb', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":3},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('hoNHqSn6R_WgukneaUZRlU03', 17, 'total 900; hall 600; rest band', '{"intent":null,"says":"total 900; hall 600; rest band","form":null,"draft":{},"version":0}', false);
INSERT INTO public.buttons VALUES ('bO2uJjgjcfVCDQ8o-MfKMsq8', 18, 'Add rule', '{"intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('ByQ1FBWPj6iUZIX95fpXLNab', 19, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('obWbDGGRPQBtqv2qw8nP_WhN', 19, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('0XGbIZOpH-jToFtL2xpZWgz7', 19, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('_qOVTOLlsAU0AkwP280lS5vz', 19, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('UYKMh1RB6WU62919s9b96hrl', 20, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('I8KUzUsFWbMNuldn4nLRpm-9', 20, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('wuAXj9A-LLo0I6ZviTQG__tL', 20, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('-0u6nFgptWJuyTiAWIX0iIDC', 20, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('verb-map_sheet', 1, 'map_sheet', '{"intent":{"verb":"map_sheet","mapping":{"sheet":null,"table":null,"header_row":null,"last_row":null,"columns":[{"column":"A","role":"name","dimension":null,"times":null},{"column":"B","role":"amount","dimension":null,"times":null}],"use":[],"skip_rows":[],"keep_rows":[],"decimal":null,"per":null,"total":"2400","currency":null,"row_rules":[{"expression":"{line} >= 90% * {amount}","constraint_type":"hard","priority":0,"only":["Rent"],"but":[],"quote":null}],"rules":[],"budgets":[],"definitions":[],"objective":null,"shortfall":null,"leftover":null,"title":null,"assumptions":[]}},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-create', 1, 'create', '{"intent":{"verb":"create","problem":{"title":null,"budgets":[{"quote":null,"author":null,"origin":null,"dimension":"USD","limit":"1000"}],"definitions":[],"variables":[{"quote":null,"author":null,"origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":null,"origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":null,"author":null,"origin":null,"id":"hall","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":[]}},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-revise', 1, 'revise', '{"intent":{"verb":"revise","edits":[{"op":"set_budget","budget":{"quote":null,"author":null,"origin":null,"dimension":"USD","limit":"1200"}},{"op":"set_definition","definition":{"quote":null,"author":null,"origin":null,"name":"guests","expression":"20"}},{"op":"set_line","line":{"quote":null,"author":null,"origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}},{"op":"set_line","line":{"quote":null,"author":null,"origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}},{"op":"set_rule","rule":{"quote":null,"author":null,"origin":null,"id":"cake","expression":"cake == guests","constraint_type":"hard","priority":0,"description":null}},{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"cake","expression":"cake == 5 * guests"},{"op":"rank","id":"cake","constraint_type":"soft","priority":1},{"op":"remove_name","name":"spare"},{"op":"set_policy","title":"Party","objective":null,"clear_objective":false,"weights":null,"shortfall":null,"leftover":null,"assumptions":null,"locale":null}],"what_if":true,"base":null},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-adopt', 1, 'adopt', '{"intent":{"verb":"adopt","version":null},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-why', 1, 'why', '{"intent":{"verb":"why","rule_id":null},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-probe', 1, 'probe', '{"intent":{"verb":"probe","goal":"maximize","expression":"band","label":null,"edits":[{"op":"remove_name","name":"cake"}]},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-compare', 1, 'compare', '{"intent":{"verb":"compare","first":1,"second":null},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-restore', 1, 'restore', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-show', 1, 'show', '{"intent":{"verb":"show","what":"plan"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-export', 1, 'export', '{"intent":{"verb":"export","format":"csv"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-ask', 1, 'ask', '{"intent":{"verb":"ask","text":"For how many?","suggestions":["Ten"]},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-stay_silent', 1, 'stay_silent', '{"intent":{"verb":"stay_silent"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-add_standing', 1, 'add_standing', '{"intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-remove_standing', 1, 'remove_standing', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-agree', 1, 'agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-share', 1, 'share', '{"intent":{"verb":"share"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-copy_plan', 1, 'copy_plan', '{"intent":{"verb":"copy_plan","plan_id":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-forget', 1, 'forget', '{"intent":{"verb":"forget","confirmed":true,"what":"here"},"says":null,"form":null,"draft":{},"version":null}', false);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES (1, 'ac511af8bf446ea0b2f1b06b5329d333085b6d055a0284c85b8635e582d5389b', 'web', 'page', 'verbs', 'direct', 'web:verbs', 'You', '{"platform":"web","workspace":"page","channel":"verbs","thread":"verbs","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"team.csv","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":false,"built":[1]}}}', 1, '2026-12-26 20:51:05.219582');
INSERT INTO public.conversations VALUES (2, 'c4aa94cdb59961d19ea7310de4ffdfa426108819ab3e5af4d2d669dfbb973a29', 'web', 'page', 'wish', 'direct', 'web:wish', 'You', '{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:51:09.189499');
INSERT INTO public.conversations VALUES (5, 'fc4d7e4677e6f0e46ff9e1b7832db6b9c6876676e6e235e68d1e93bb08ae36a3', 'web', 'page', 'impossible', 'direct', 'web:impossible', 'You', '{"platform":"web","workspace":"page","channel":"impossible","thread":"impossible","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":2,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 2, '2026-12-26 20:51:17.708858');
INSERT INTO public.conversations VALUES (3, '4d625a37f681e2b9a8dfbf1bf875558875dca0283ef9d03dc2a435c1d1d5fa4c', 'web', 'page', 'edits', 'direct', 'web:edits', 'You', '{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":9,"redo":[10],"agreed":null,"agreed_by":null,"memo":{}}', 9, '2026-12-26 20:51:15.508383');
INSERT INTO public.conversations VALUES (4, 'b7d364cf624afac2a37dbddab29d8abd5f55cb120405520e0786f9a76c40cc97', 'web', 'page', 'what-if', 'direct', 'web:what-if', 'You', '{"platform":"web","workspace":"page","channel":"what-if","thread":"what-if","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"offered":2}}', 1, '2026-12-26 20:51:16.71418');
INSERT INTO public.conversations VALUES (6, '2da6bb776543d26eff4625e7faee0ae415d06d9ea13a94b55ba98f13d208b354', 'web', 'page', 'confirming', 'direct', 'web:confirming', 'You', '{"platform":"web","workspace":"page","channel":"confirming","thread":"confirming","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"awaited":{"person":"web:confirming","intent":{"verb":"forget","confirmed":true,"what":"here"}}}}', 1, '2026-12-26 20:51:18.447877');
INSERT INTO public.conversations VALUES (7, 'cf860986e902e08cb37a2f45c42375aa28e612e3b29d3f3e4e39db1ba3ec956d', 'web', 'page', 'no-total', 'direct', 'web:no-total', 'You', '{"platform":"web","workspace":"page","channel":"no-total","thread":"no-total","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, NULL, NULL, '2026-12-26 20:51:18.768065');
INSERT INTO public.conversations VALUES (8, '9f414a0a86640392213ed14049b4a99bc8b8b561b2d3251dd666b6e8f0cec6c1', 'web', 'page', 'stale', 'direct', 'web:stale', 'You', '{"platform":"web","workspace":"page","channel":"stale","thread":"stale","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:51:19.107898');
INSERT INTO public.conversations VALUES (9, 'd6598a45a141c3612838cffb24a8b5ba785fca9b97da6019ff2846efab12743e', 'web', 'page', 'sheet', 'direct', 'web:sheet', 'You', '{"platform":"web","workspace":"page","channel":"sheet","thread":"sheet","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":2,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"team.csv","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"total":"80%","row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":false,"built":[1,2]}}}', 2, '2026-12-26 20:51:19.503504');
INSERT INTO public.conversations VALUES (10, 'f71fe2538e80c9426b66a0eef4122ce398685f671b665980fd2cf6eac2038b20', 'web', 'page', 'sheet-question', 'direct', 'web:sheet-question', 'You', '{"platform":"web","workspace":"page","channel":"sheet-question","thread":"sheet-question","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":null,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"years.csv","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":true,"built":[]}}}', NULL, '2026-12-26 20:51:19.939971');
INSERT INTO public.conversations VALUES (11, '78df34f0459be04cbeda00730414d4d0fc311817c0ddf07226e5a5b9bcb29010', 'web', 'page', 'offsite', 'direct', 'web:offsite', 'You', '{"platform":"web","workspace":"page","channel":"offsite","thread":"offsite","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"offsite.json","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":false,"built":[1]}}}', 1, '2026-12-26 20:51:20.256732');
INSERT INTO public.conversations VALUES (14, '4d393c2d97e991b6093c83144de908d18a404a0b6772a2cdfac014cdbe6dd2c2', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000012","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798318254.000012"}}', 'https://example.slack.com/archives/C0BUDGET/p1798318254000012', NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:51:37.601181');
INSERT INTO public.conversations VALUES (12, 'a64612465e41547e1e130891e7c29dd5450ef08c5f3d931fdac7527f8d2cad15', 'web', 'api', 'api', 'direct', 'web:api', 'You', '{"platform":"web","workspace":"api","channel":"api","thread":"api","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":2,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 2, '2026-12-26 20:51:21.118785');
INSERT INTO public.conversations VALUES (13, 'cf540c6e1e22c0e9fd6c5dd10b5689820dd67cbf8b703402e914a2902edb8226', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000001","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798318254.000001"}}', 'https://example.slack.com/archives/C0BUDGET/p1798318254000001', NULL, '{"current":1,"redo":[],"agreed":1,"agreed_by":{"id":"U0ANA","name":"Ana"},"memo":{"offered":2}}', 1, '2026-12-26 20:51:23.127998');
INSERT INTO public.conversations VALUES (15, '1b28556d86edb14c686b734f190a12e3982118cca250a665b74c5044aee35cab', 'slack', 'T0TEAM', 'C0RULES', 'channel', 'U0BEN', 'Ben', '{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798318254.000043","audience":"channel","in_channel":true,"route":{"user":"U0BEN","message":"1798318254.000043"}}', 'https://example.slack.com/archives/C0RULES/p1798318254000043', NULL, NULL, NULL, '2026-12-26 20:51:24.919804');
INSERT INTO public.conversations VALUES (16, 'dcf63281fed3ede12fbdecec0c0efec709b21dc9e4ca3d6ff2571b58d0f8be27', 'slack', 'T0TEAM', 'C0BUDGET', 'asker', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"command:c779c7bd76030a4028645afa8add34a4dd91158c5330100595d6195296493430","audience":"asker","in_channel":true,"route":{"user":"U0ANA","announced":"yes"}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:51:25.143648');
INSERT INTO public.conversations VALUES (17, '3d67763f6d435f6ec48529ca48d794179f236bb2835edd154482293e871af719', 'web', 'page', 'suggested', 'direct', 'web:suggested', 'You', '{"platform":"web","workspace":"page","channel":"suggested","thread":"suggested","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, NULL, NULL, '2026-12-26 20:51:36.589597');
INSERT INTO public.conversations VALUES (19, 'none:b1b0d91b8e328056f6b27b98fa71a936', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', NULL, NULL, 'Showed v1 (plan): $900 allocated of $900', '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:51:37.869027');
INSERT INTO public.conversations VALUES (18, '9b4c17ea52be2516fd58b87c41cb4ca3146c32a59fb7956486112892873d4813', 'web', 'page', 'confirming-rule', 'direct', 'web:confirming-rule', 'You', '{"platform":"web","workspace":"page","channel":"confirming-rule","thread":"confirming-rule","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":null,"redo":[],"agreed":null,"agreed_by":null,"memo":{"awaited":{"person":"web:confirming-rule","intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"}}}}', NULL, '2026-12-26 20:51:37.172347');
INSERT INTO public.conversations VALUES (21, '7bb9e5396e66a19e792ebab96077cfbd160bfc4c4ed1a5d64beee925cd1d33fa', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000121","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798318254.000121"}}', NULL, NULL, NULL, NULL, '2026-12-26 20:51:58.445741');
INSERT INTO public.conversations VALUES (20, '1216db8498433d12a1d72f419f10e113c931622de045c0b500f42848b8b7e61a', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000099","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798318254.000099"}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:51:48.516567');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (1, '2026-12-26 20:51:07.306964', 'PLAN_SOLVED', 'web', 'page', 'verbs', 'web:verbs', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 2, "dropped": 0, "conflict": []}', 1, 1);
INSERT INTO public.events VALUES (2, '2026-12-26 20:51:07.916297', 'PLAN_SOLVED', 'web', 'page', 'wish', 'web:wish', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 1, "conflict": []}', 2, 2);
INSERT INTO public.events VALUES (3, '2026-12-26 20:51:09.911646', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 3, 7);
INSERT INTO public.events VALUES (4, '2026-12-26 20:51:10.417188', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 2, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 3, 8);
INSERT INTO public.events VALUES (5, '2026-12-26 20:51:10.883538', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 3, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 3, 9);
INSERT INTO public.events VALUES (6, '2026-12-26 20:51:11.479934', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 4, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 0, "dropped": 0, "conflict": []}', 3, 10);
INSERT INTO public.events VALUES (7, '2026-12-26 20:51:12.057783', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 5, "version_kind": "plan", "status": "optimal", "lines": 4, "kept": 0, "dropped": 0, "conflict": []}', 3, 11);
INSERT INTO public.events VALUES (8, '2026-12-26 20:51:12.567532', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 6, "version_kind": "plan", "status": "optimal", "lines": 4, "kept": 0, "dropped": 0, "conflict": []}', 3, 12);
INSERT INTO public.events VALUES (9, '2026-12-26 20:51:12.995529', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 7, "version_kind": "plan", "status": "optimal", "lines": 4, "kept": 1, "dropped": 0, "conflict": []}', 3, 13);
INSERT INTO public.events VALUES (10, '2026-12-26 20:51:13.571237', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 8, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 3, 14);
INSERT INTO public.events VALUES (11, '2026-12-26 20:51:14.167694', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 9, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 3, 15);
INSERT INTO public.events VALUES (12, '2026-12-26 20:51:14.75973', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 10, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 3, 16);
INSERT INTO public.events VALUES (13, '2026-12-26 20:51:15.298454', 'VERSION_RESTORED', 'web', 'page', 'edits', 'web:edits', '{"version": 9, "left": 10}', 3, 17);
INSERT INTO public.events VALUES (14, '2026-12-26 20:51:16.470154', 'PLAN_SOLVED', 'web', 'page', 'what-if', 'web:what-if', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 4, 19);
INSERT INTO public.events VALUES (15, '2026-12-26 20:51:17.131591', 'PLAN_SOLVED', 'web', 'page', 'what-if', 'web:what-if', '{"version": 2, "version_kind": "what_if", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 4, 20);
INSERT INTO public.events VALUES (16, '2026-12-26 20:51:17.543772', 'PLAN_SOLVED', 'web', 'page', 'impossible', 'web:impossible', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 5, 21);
INSERT INTO public.events VALUES (17, '2026-12-26 20:51:17.939631', 'CONSTRAINTS_INFEASIBLE', 'web', 'page', 'impossible', 'web:impossible', '{"version": 2, "version_kind": "plan", "status": "infeasible", "lines": 3, "kept": 0, "dropped": 0, "conflict": [1, 2, 3]}', 5, 22);
INSERT INTO public.events VALUES (18, '2026-12-26 20:51:18.303583', 'PLAN_SOLVED', 'web', 'page', 'confirming', 'web:confirming', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 6, 23);
INSERT INTO public.events VALUES (19, '2026-12-26 20:51:18.961359', 'QUESTION_ASKED', 'web', 'page', 'no-total', 'web:no-total', '{}', 7, 25);
INSERT INTO public.events VALUES (20, '2026-12-26 20:51:19.343496', 'PLAN_SOLVED', 'web', 'page', 'stale', 'web:stale', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 8, 26);
INSERT INTO public.events VALUES (21, '2026-12-26 20:51:19.773697', 'PLAN_SOLVED', 'web', 'page', 'sheet', 'web:sheet', '{"version": 2, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 2, "conflict": []}', 9, 27);
INSERT INTO public.events VALUES (22, '2026-12-26 20:51:20.149685', 'QUESTION_ASKED', 'web', 'page', 'sheet-question', 'web:sheet-question', '{}', 10, 28);
INSERT INTO public.events VALUES (23, '2026-12-26 20:51:20.544244', 'PLAN_SOLVED', 'web', 'page', 'offsite', 'web:offsite', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 7, "kept": 1, "dropped": 1, "conflict": []}', 11, 29);
INSERT INTO public.events VALUES (24, '2026-12-26 20:51:20.923802', 'PLAN_SOLVED', 'web', 'api', 'api', 'web:api', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 12, 30);
INSERT INTO public.events VALUES (25, '2026-12-26 20:51:21.331533', 'PLAN_SOLVED', 'web', 'api', 'api', 'web:api', '{"version": 2, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 12, 31);
INSERT INTO public.events VALUES (26, '2026-12-26 20:51:21.839035', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 13, 32);
INSERT INTO public.events VALUES (27, '2026-12-26 20:51:22.379676', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 14, 33);
INSERT INTO public.events VALUES (28, '2026-12-26 20:51:22.896808', 'VERSION_AGREED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1}', 13, 34);
INSERT INTO public.events VALUES (29, '2026-12-26 20:51:23.515769', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0BEN', '{"version": 2, "version_kind": "proposal", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 13, 35);
INSERT INTO public.events VALUES (30, '2026-12-26 20:51:24.10688', 'STANDING_RULE_ADDED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 1, "what": "rule"}', 15, 36);
INSERT INTO public.events VALUES (31, '2026-12-26 20:51:24.552337', 'STANDING_RULE_ADDED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 2, "what": "locale"}', 15, 37);
INSERT INTO public.events VALUES (32, '2026-12-26 20:51:24.839808', 'STANDING_RULE_REMOVED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 2, "what": "locale"}', 15, 38);
INSERT INTO public.events VALUES (33, '2026-12-26 20:51:25.050217', 'STANDING_RULE_ADDED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 3, "what": "currency"}', 15, 39);
INSERT INTO public.events VALUES (34, '2026-12-26 20:51:25.266899', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 16, 40);
INSERT INTO public.events VALUES (35, '2026-12-26 20:51:37.053412', 'QUESTION_ASKED', 'web', 'page', 'suggested', 'web:suggested', '{}', 17, 41);
INSERT INTO public.events VALUES (36, '2026-12-26 20:51:37.8676', 'PLAN_COPIED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"plan": 13}', 14, 43);
INSERT INTO public.events VALUES (37, '2026-12-26 20:51:37.874454', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 19, 43);
INSERT INTO public.events VALUES (38, '2026-12-26 20:51:48.227572', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 20, 44);


--
-- Data for Name: heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeats VALUES ('worker-e3c31f32b3c4', '2026-12-26 20:51:58.618301');


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES (1, '3a84967b272867f1d2ae05f0ae8f61b0aa0ad5032756fdbb14bd1dd3c4205679', 1, 'web', 'verbs/verbs/19267db1ac3b4a4e8b4dfc3612259860', 'message', '', 'web:verbs', 'You', '', '{"id":"verbs/verbs/19267db1ac3b4a4e8b4dfc3612259860","address":{"platform":"web","workspace":"page","channel":"verbs","thread":"verbs","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:verbs","name":"You"},"kind":"message","text":"","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"team · v1","summary":"$3,000 allocated of $3,000","paragraphs":["Read 2 rows from team.csv, adding up to $3,000. It has no total of its own to check against. No row was skipped."],"rows":[{"label":"Rent","figure":"$2,000","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Travel","figure":"$1,000","share":"33%","bar":0.5,"note":"","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $3,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Rent is $2,000","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]},{"text":"Travel is $1,000","number":3,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":[],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"_1SiYYqdVQ0Otmk64KmYx4zZ"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"2ZuZCeHAAfTLeV1d2Rbb2gOz"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"8edvJbnfu6ZZaBmMQAQnRoBE"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"R1QVhNdvbvUkgVuNcs8Bo2e3"}],"files":[]},"private":false,"problem":{"title":"team","budgets":[{"quote":"B2:B3","author":"You","origin":null,"dimension":"USD","limit":"3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"2000.00","Travel":"1000.00"},"spend":{"Rent":{"USD":"2000.00"},"Travel":{"USD":"1000.00"}},"budgets":[{"dimension":"USD","limit":"3000.00","used":"3000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":"0.00","rounded":false},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"Rent":{"floor":"2000.00","cap":"2000.00"},"Travel":{"floor":"1000.00","cap":"1000.00"}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":2,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $3,000 allocated of $3,000', '2026-12-26 20:51:05.192157');
INSERT INTO public.messages VALUES (3, 'dafd9d62eb6c1f0404c3520c9984c498c0550ea9f05110c7ad75580a13c62575', 2, 'web', 'wish/wish/8368545b16cf4b438fe2070663ea81d5', 'message', '', 'web:wish', 'You', 'why', '{"id":"wish/wish/8368545b16cf4b438fe2070663ea81d5","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"why","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"Why wishes were dropped","summary":"","paragraphs":[],"rows":[],"sections":[{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Savings at least $3,000","number":3,"note":"priority 1 · got $2,800, $200 short","details":["The total is used up by rule 2. $200 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $200","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"GSBdGggFE7kH0TL921MKSdl4"}]}],"note":""}],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Why wishes were dropped Dropped soft constraints', '2026-12-26 20:51:08.045032');
INSERT INTO public.messages VALUES (2, '4ac7d2bddb19aeac03c76a91b6528e4f79b208d7f243b5369ee676d5a8faac52', 2, 'web', 'wish/wish/ce7775014bae4720809b4ba75fed99fd', 'message', '', 'web:wish', 'You', 'total 5000; rent 2200; want savings >= 3000', '{"id":"wish/wish/ce7775014bae4720809b4ba75fed99fd","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"total 5000; rent 2200; want savings >= 3000","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$5,000 allocated of $5,000","paragraphs":[],"rows":[{"label":"Rent","figure":"$2,200","share":"44%","bar":0.7857142857142857,"note":"","role":"line"},{"label":"Savings","figure":"$2,800","share":"56%","bar":1.0,"note":"","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $5,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Rent is $2,200","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Savings at least $3,000","number":3,"note":"priority 1 · got $2,800, $200 short","details":["The total is used up by rule 2. $200 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $200","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"9DbVRvDH-Soa2ERN2QlurkS_"}]}],"note":""}],"footnotes":[],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"GrVvEgt6KXj65IkZMfBVkRCg"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"2w-0g9_79C2fwPUMllN0z-Io"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"hsWCCA6wk0wXljwFzTCIKQv3"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"ZyqyCmjjcTbyE_pVMEyX4Cx0"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 5000","author":"You","origin":null,"dimension":"USD","limit":"5000"}],"definitions":[],"variables":[{"quote":"rent 2200","author":"You","origin":null,"name":"rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"want savings >= 3000","author":"You","origin":null,"name":"savings","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"rent 2200","author":"You","origin":null,"id":"r1","expression":"rent == 2200","constraint_type":"hard","priority":0,"description":null},{"quote":"want savings >= 3000","author":"You","origin":null,"id":"r2","expression":"savings >= 3000","constraint_type":"soft","priority":1,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"optimal","values":{"rent":"2200.00","savings":"2800.00"},"spend":{"rent":{"USD":"2200.00"},"savings":{"USD":"2800.00"}},"budgets":[{"dimension":"USD","limit":"5000.00","used":"5000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 5000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"rent == 2200","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"r2","text":"savings >= 3000","priority":1,"unit":"USD","slack":null,"rounded":false,"got":"2800.00","short_by":"200.00","blocked_by":["budget:USD","r1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"200.00","unit":"USD","expression":"5200"}],"costs":[]}],"explained":true}],"ranges":{"rent":{"floor":"2200.00","cap":"2200.00"},"savings":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":1,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $5,000 allocated of $5,000 · 1 wish dropped', '2026-12-26 20:51:07.489019');
INSERT INTO public.messages VALUES (6, '13e524472c503c8782b693b78426baa7520068151718af948b096f6a6edfdbf7', 2, 'web', 'wish/wish/4150d4c8e4db43e7875e2f1d0a42a35f', 'message', '', 'web:wish', 'You', 'versions', '{"id":"wish/wish/4150d4c8e4db43e7875e2f1d0a42a35f","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"versions","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"","summary":"","paragraphs":[],"rows":[],"sections":[{"kind":"list","title":"Versions, newest first","items":[{"text":"v1: New budget: $5,000 over 2 lines","number":null,"note":"You · current","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Say back to v1 to return to one, or compare v1 to set it beside the plan."],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Versions, newest first', '2026-12-26 20:51:09.180785');
INSERT INTO public.messages VALUES (7, '832c6c469439be21e9edb4688f137a958be7e7dc6ea4479e17cb883203a242b0', 3, 'web', 'edits/edits/b2cde39634474f519b9e1fdb408a5a5a', 'message', '', 'web:edits', 'You', 'total 900; hall 600; rest band', '{"id":"edits/edits/b2cde39634474f519b9e1fdb408a5a5a","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"m6FTOJxT3jr4Xb3rHme2OITN"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"zLaFJ8qz6p0SBidf1c46PqtT"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"R-MsGvR8n8cYFKSdnGihACRp"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"twjLHOE4z3uc1MnxCUEJtHqX"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:09.637077');
INSERT INTO public.messages VALUES (13, '9b9ba4155af53af98170f1972c292a26c36a76849a8fb30feb2802f7436a54c1', 3, 'web', 'edits/edits/aef01b35586244beb710c9605eff2add', 'message', '', 'web:edits', 'You', 'make 2 soft', '{"id":"edits/edits/aef01b35586244beb710c9605eff2add","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"make 2 soft","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v7","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$390","share":"39%","bar":0.78,"note":"takes the rest","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"},{"label":"Spare","figure":"$10","share":"1%","bar":0.02,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Hall is $500 (priority 0)","number":2,"note":"","details":["Was: Hall is $500 (hard)"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Spare is $10","number":4,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":7},"style":"plain","token":"my8oe_xtNYKUmDrXDKdxdsAy"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"SsavC2I_yovIF-10Zlb7zY4e"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"XhRkoAhwLlffUjOU0Tpqo5QR"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"pcVi5XN6PWpfqc-uJdzv3bRv"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"nAu8c8OtPTtc50AqKfrcRYAC"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":7,"version_kind":"plan","status":"optimal","lines":4,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v7 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:12.679925');
INSERT INTO public.messages VALUES (9, '111a25e32e031b010cfe37448ba76e7df881f840f085eef2b7c8971571e6c639', 3, 'web', 'edits/edits/68799019d1bf400f978dabd59638eea5', 'message', '', 'web:edits', 'You', 'let guests = 20', '{"id":"edits/edits/68799019d1bf400f978dabd59638eea5","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"let guests = 20","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v3","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.6666666666666666,"note":"takes the rest","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Guests = 20","number":null,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":3},"style":"plain","token":"qmgT1cpjBpCnVfIObThxe41u"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"xQ5c6uBp7Vid_3CYDvbVk-SX"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"6pGuCoGcmmMgrAjR7pMEUwS1"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"LZ3GSyWagsZuetJBYBj7kO8W"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"Qoo5RYYcmJwfQen1zYvRWG4Q"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"400.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"400.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":3,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v3 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:10.561159');
INSERT INTO public.messages VALUES (16, '18dba4ba547f464602c33b373b5f284ae71e144568ac462778453377f72eecd3', 3, 'web', 'edits/edits/7f48f40e3a634ee1b79c77f767fbebe4', 'message', '', 'web:edits', 'You', 'drop 3', '{"id":"edits/edits/7f48f40e3a634ee1b79c77f767fbebe4","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"drop 3","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Party · v10","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$500","share":"50%","bar":1.0,"note":"takes the rest · was $400","role":"line"},{"label":"Cake","figure":"$0","share":"0%","bar":0.0,"note":"was $100","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"removed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":10},"style":"plain","token":"vedQ9wOlANawzhiSYkI3gd8b"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"v1WT6zcrHOw3tfpf_nUJJ66D"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"RK8fEpx7qhDboGYNSvyR7aq2"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"daWUlre9tLRCnJwtvkQlA45U"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"cDVMcZybtiD-J9Swc3vVMH_Y"}],"files":[]},"private":false,"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"500.00","cake":"0.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"500.00"},"cake":{"USD":"0.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":10,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v10 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:14.380211');
INSERT INTO public.messages VALUES (19, '20bc74c76787000f38b6cd723d69296efbef36f8f26f801413324632a8d1f140', 4, 'web', 'what-if/what-if/34852486b8c344e5abef603f6f8f0a53', 'message', '', 'web:what-if', 'You', 'total 900; hall 600; rest band', '{"id":"what-if/what-if/34852486b8c344e5abef603f6f8f0a53","address":{"platform":"web","workspace":"page","channel":"what-if","thread":"what-if","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:what-if","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"gAzhoJw2MIUlAJ21Z_Rh0ubQ"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"R2gsN5P8e-ZE48g5wChj_cSk"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"EoIbJ3RK0Fhvyk-s19KjOaLR"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"tTyHwJnFfBwFMMMcWyymqKdr"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:16.086853');
INSERT INTO public.messages VALUES (4, '99297ef3beef0282255c4df661d78f0eab8eb2ec26f499b03e8d9acc6d4a37e7', 2, 'web', 'wish/wish/8ff478c2c290458a94676490bfc7d593', 'message', '', 'web:wish', 'You', 'how high could savings go', '{"id":"wish/wish/8ff478c2c290458a94676490bfc7d593","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"how high could savings go","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"How high Savings could go","summary":"$2,800","paragraphs":["Savings could go as high as $2,800, with the wishes served first. That is where it is now. Giving up wishes would not take it further."],"rows":[],"sections":[],"footnotes":["The plan has not changed."],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'How high Savings could go $2,800 Savings could go as high as $2,800, with the wishes served first. That is where it is now. Giving up wishes would not take it further.', '2026-12-26 20:51:08.378057');
INSERT INTO public.messages VALUES (10, 'e6e3a58841da1087c819de4c97ae8dfc95c4dc59bc11b56e7d73e4d9984f6b9c', 3, 'web', 'edits/edits/86e1a340ca6c4882aa52f66d2ee9b819', 'message', '', 'web:edits', 'You', 'add cake 5 * guests', '{"id":"edits/edits/86e1a340ca6c4882aa52f66d2ee9b819","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"add cake 5 * guests","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v4","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"30%","bar":0.5,"note":"takes the rest · was $400","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.16666666666666666,"note":"new","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":4},"style":"plain","token":"q8LU-prMzQO4ev_h44fRQWaT"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"vxvSJEMvlr1bgKXEwkr6u0Dx"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"7hOTvHc2dBIj_QCDYVfrVQco"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"wCUi5bXyKPVVZ4PmtHhU6njV"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"c5aeuW8eNtMyQjhLcTYwAvj_"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00","cake":"100.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":4,"version_kind":"plan","status":"optimal","lines":3,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v4 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:11.072022');
INSERT INTO public.messages VALUES (5, '2eef3c8d21ad7bbf9d73b772899b339cd4bd4373833d008ade2086013555665e', 2, 'web', 'wish/wish/3da8a266be3349509a17f1b145a6f215', 'message', '', 'web:wish', 'You', 'export csv', '{"id":"wish/wish/3da8a266be3349509a17f1b145a6f215","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"export csv","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"","summary":"","paragraphs":["Here is v1."],"rows":[],"sections":[],"footnotes":[],"buttons":[],"files":[{"name":"budget-plan.csv","media_type":"text/csv","data":"77u_TmFtZSxHcm91cCxBbW91bnQgKFVTRCksUXVhbnRpdHksS2luZCxOb3RlLElkDQpSZW50LCwyMjAwLjAwLCxhbW91bnQsLHJlbnQNClNhdmluZ3MsLDI4MDAuMDAsLGFtb3VudCwsc2F2aW5ncw0KVW5hbGxvY2F0ZWQsLDAuMDAsLHVuYWxsb2NhdGVkLCwNCg==","alt_text":""}]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Here is v1.', '2026-12-26 20:51:08.752861');
INSERT INTO public.messages VALUES (8, '71d583bb1bc2f600f59be9fe312f6cd611930d955aceb4f6abfe8e80545ff0af', 3, 'web', 'edits/edits/3cca85aa853e48829b4b23fac364ba5f', 'message', '', 'web:edits', 'You', 'total 1000', '{"id":"edits/edits/3cca85aa853e48829b4b23fac364ba5f","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"total 1000","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v2","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.6666666666666666,"note":"takes the rest · was $300","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spend at most $1,000","number":1,"note":"","details":["Was: Spend at most $900"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"7J6V-rExR_N8laNPsApt1Res"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"IgVoQgowGz3jVgQDlEtsfRI3"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"4mYv4RCn8jfwpj7qTUZjxxpP"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"GbLQx69f4fHT4IEUGtbbHCcg"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"6hhMOugKWTDI1Zh9QSCnJt8E"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"400.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"400.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:10.055386');
INSERT INTO public.messages VALUES (11, '6ce1276e0325ac4e303e1a2d957ec6e79784134b711a75984f683030c6908c20', 3, 'web', 'edits/edits/fdaa459a5a194cb494d0b81921adb360', 'message', '', 'web:edits', 'You', 'add spare 10', '{"id":"edits/edits/fdaa459a5a194cb494d0b81921adb360","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"add spare 10","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v5","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$290","share":"29%","bar":0.48333333333333334,"note":"takes the rest · was $300","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.16666666666666666,"note":"","role":"line"},{"label":"Spare","figure":"$10","share":"1%","bar":0.016666666666666666,"note":"new","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spare is $10","number":4,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Spare is $10","number":4,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":5},"style":"plain","token":"1ClHfQ7H0XpM4uxmwkS7uH_t"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"9vS3HUAd1u2TSzZLrzNWlu26"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"yM23X8Q1zoLV4V7VmHzom11W"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"PJ-sB8bPneflhA_sMjT6JC_p"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"vY7dJMiHuILq1hVPEvp7UaaH"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"290.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"290.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":5,"version_kind":"plan","status":"optimal","lines":4,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v5 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:11.712178');
INSERT INTO public.messages VALUES (12, 'd29ad15d941e05f59202f8dfa274ff48266b667a8677518a7c6b1250ebaa22ff', 3, 'web', 'edits/edits/9007b2f3dc9d4ac9a6ff5434b731eb55', 'message', '', 'web:edits', 'You', 'hall 500', '{"id":"edits/edits/9007b2f3dc9d4ac9a6ff5434b731eb55","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"hall 500","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v6","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"was $600","role":"line"},{"label":"Band","figure":"$390","share":"39%","bar":0.78,"note":"takes the rest · was $290","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"},{"label":"Spare","figure":"$10","share":"1%","bar":0.02,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Hall is $500","number":2,"note":"","details":["Was: Hall is $600"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $500","number":2,"note":"","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Spare is $10","number":4,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":6},"style":"plain","token":"3XcWivgzaLCgtZtIRB_lXh5k"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"aO8g6kBrnD0h8UrTcsMmLYEO"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"VVVxAyO8V2-Mfo9RslzzUFpf"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"xR6u1SAGS6Q4TMLMYlLtHePY"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"Nf2QinFIOEKRc8wpvLQKCCbU"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":6,"version_kind":"plan","status":"optimal","lines":4,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v6 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:12.294334');
INSERT INTO public.messages VALUES (15, 'eea28bba7f80e466af9662fa5e09de61962ac514f9a74e3c0cba92fe45ffc280', 3, 'web', 'edits/edits/eb701a78ad47495697e7b24c7074da2e', 'message', '', 'web:edits', 'You', 'title: Party', '{"id":"edits/edits/eb701a78ad47495697e7b24c7074da2e","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"title: Party","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Party · v9","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.8,"note":"takes the rest","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Title: Party","number":null,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":9},"style":"plain","token":"igRSFt2Qt2y9qoWExTK8vDww"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"OdrMJZrMtlciL_8J2QxCt_hX"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"0I1UUaR3lAEguXapU1IxQRsw"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"W8GZw8BN0dDi_1CDfCNQC3Ff"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"DmSmsnS50409ENP89BL_lTYE"}],"files":[]},"private":false,"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":9,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v9 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:13.756262');
INSERT INTO public.messages VALUES (14, '550501e1b8459520fba9a84285fdd5c89cddd04a129ba7bb4958190695aa2f33', 3, 'web', 'edits/edits/d66b204bd6e447b8bf8a632438610300', 'message', '', 'web:edits', 'You', 'remove spare', '{"id":"edits/edits/d66b204bd6e447b8bf8a632438610300","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"remove spare","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v8","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.8,"note":"takes the rest · was $390","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spare is $10","number":4,"note":"removed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":8},"style":"plain","token":"MfKpmx2lIK_-YmubbXXVXd0z"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"50_HxcqjO4QFvu5EbyB3LNC8"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"Bs2YAiqOqKnrYyO_Tdi4wBFp"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"GpOugu-8ont9ubDvXnSVfg8L"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"E3KQmSBJg2zXPyHbJsPdJRwx"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":8,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v8 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:13.152426');
INSERT INTO public.messages VALUES (17, 'c4523a36b3e5e2896e5e53dc63fb38ca84c8b496fd86df32eb487e2b03f780b8', 3, 'web', 'edits/edits/d9df9ba09b8545d7b6719a443bfeae89', 'message', '', 'web:edits', 'You', 'undo', '{"id":"edits/edits/d9df9ba09b8545d7b6719a443bfeae89","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"undo","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Party · v9","summary":"$1,000 allocated of $1,000","paragraphs":["You went back from v10 to v9."],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.8,"note":"takes the rest · was $500","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"was $0","role":"line"}],"sections":[{"kind":"changes","title":"What changed","items":[{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":9},"style":"plain","token":"94rav0iKIfd2_mjCG04XYgsH"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"9mi4T4ia5PErvBakebpDPYxu"},{"label":"Redo","action":{"intent":{"verb":"restore","direction":"redo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"XdjhSAj8XUtUBs22gLdpxFUN"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"ChfK5Xr0qZkCOTMjx2hcNjzk"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"7Sl4DBF9Xnjy4e8lm1fyXKYG"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"KhQGb8QhDFMvR9LVrp-T0T_z"}],"files":[]},"private":false,"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"VERSION_RESTORED","details":{"version":9,"left":10}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v9 (plan): $1,000 allocated of $1,000', '2026-12-26 20:51:14.932222');
INSERT INTO public.messages VALUES (21, 'eec45a6cb83582288e29806ab39796ba94a54c62aa85b9f154d8427ca7b2065d', 5, 'web', 'impossible/impossible/384863ab11f047e1b9337e763d9dae06', 'message', '', 'web:impossible', 'You', 'total 900; hall 600; rest band', '{"id":"impossible/impossible/384863ab11f047e1b9337e763d9dae06","address":{"platform":"web","workspace":"page","channel":"impossible","thread":"impossible","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:impossible","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"6tCo3km8R2tsyJ-L83-YnpDD"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"68OSGaT2AZQKx2Gigu_v_cYF"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"MmkmzdxlEDJYXIsuYEL2n6ln"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"Juk64owYM_zUu7LMS3dwH8hl"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:17.287884');
INSERT INTO public.messages VALUES (20, '260f466495026616393e66750b56cf6e195bf4c0afa126b1d3e9480d6ac9f90a', 4, 'web', 'what-if/what-if/b2ed7cede6cc4e9cbd4778201d3bb4cc', 'message', '', 'web:what-if', 'You', 'what if total 1500', '{"id":"what-if/what-if/b2ed7cede6cc4e9cbd4778201d3bb4cc","address":{"platform":"web","workspace":"page","channel":"what-if","thread":"what-if","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:what-if","name":"You"},"kind":"message","text":"what if total 1500","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v2 · what-if","summary":"$1,500 allocated of $1,500","paragraphs":["This is a what-if. The plan stays as it is unless someone adopts it."],"rows":[{"label":"Hall","figure":"$600","share":"40%","bar":0.6666666666666666,"note":"","role":"line"},{"label":"Band","figure":"$900","share":"60%","bar":1.0,"note":"takes the rest · was $300","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spend at most $1,500","number":1,"note":"","details":["Was: Spend at most $900"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,500","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Adopt","action":{"intent":{"verb":"adopt","version":2},"says":null,"form":null,"draft":{},"version":1},"style":"primary","token":"-5Qmaj2HGuzmqXdBBjh6_9lO"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1500","author":"You","origin":null,"dimension":"USD","limit":"1500"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"900.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"900.00"}},"budgets":[{"dimension":"USD","limit":"1500.00","used":"1500.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"what_if","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (what-if): $1,500 allocated of $1,500', '2026-12-26 20:51:16.713315');
INSERT INTO public.messages VALUES (25, 'db5de32592839e26cad33c6b646b686b1ebf5ceb388c5f6c0d3c4e7cd0f7c205', 7, 'web', 'no-total/no-total/723ab755423e42de955273e4c6912bfd', 'message', '', 'web:no-total', 'You', 'hall 600; band 200', '{"id":"no-total/no-total/723ab755423e42de955273e4c6912bfd","address":{"platform":"web","workspace":"page","channel":"no-total","thread":"no-total","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:no-total","name":"You"},"kind":"message","text":"hall 600; band 200","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["What is the total? Say it like this: total 5000"],"rows":[],"sections":[],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"QUESTION_ASKED","details":{}}],"new_thread":null,"forget":false,"erased":false}', 'What is the total? Say it like this: total 5000', '2026-12-26 20:51:18.764394');
INSERT INTO public.messages VALUES (22, 'd928c581ce47db4f7d6afaf5ce885b59d25a8a7d804f71bf80ef2a00f2c94450', 5, 'web', 'impossible/impossible/f72357d35c074e2e8844c9efced3f435', 'message', '', 'web:impossible', 'You', 'add lights 400', '{"id":"impossible/impossible/f72357d35c074e2e8844c9efced3f435","address":{"platform":"web","workspace":"page","channel":"impossible","thread":"impossible","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:impossible","name":"You"},"kind":"message","text":"add lights 400","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"no_plan","title":"Budget · v2","summary":"No plan: 3 hard constraints clash","paragraphs":["The rules below need $100 more than the total."],"rows":[],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Lights exactly $400","number":3,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"conflict","title":"Rules that clash","items":[{"text":"Spend at most $900","number":1,"note":"You","details":["From “total 900”"],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"You","details":["From “hall 600”"],"link":null,"buttons":[]},{"text":"Lights exactly $400","number":3,"note":"You","details":["From “add lights 400”"],"link":null,"buttons":[]}],"note":""},{"kind":"fixes","title":"Any one of these would work","items":[{"text":"Raise the total by $100 to $1,000","number":null,"note":"","details":[],"link":null,"buttons":[{"label":"Raise total by $100","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"1000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"u2_0PGUXu4ObZxmQvLIb9bhR"}]},{"text":"Change rule 3 to “Lights exactly $300”","number":null,"note":"","details":[],"link":null,"buttons":[{"label":"Loosen rule 3 by $100","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r2","expression":"lights == 300"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"fzqHRpWvZUwwTopAHu896_p3"}]},{"text":"Change rule 2 to “Hall is $500”","number":null,"note":"","details":[],"link":null,"buttons":[{"label":"Loosen rule 2 by $100","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r1","expression":"hall == 500"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"vtuYPXaujWtZEsgosUqwKCZC"}]}],"note":""}],"footnotes":["The last working plan, v1, is one undo away."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"AWjQeoTBtXMPBwv6eT1DaV7t"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"lXBnAvKPpYPoKs6c70K54Y9e"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add lights 400","author":"You","origin":null,"name":"lights","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add lights 400","author":"You","origin":null,"id":"r2","expression":"lights == 400","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"infeasible","values":{},"spend":{},"budgets":[],"scores":{},"objective_value":null,"hard":[],"kept":[],"dropped":[],"ranges":{},"shared":[],"unaffordable":[],"conflict":["budget:USD","r1","r2"],"gap":{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"},"fixes":[{"changes":[{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"}],"costs":[]},{"changes":[{"id":"r2","by":"100.00","unit":"USD","expression":"lights == 300"}],"costs":[]},{"changes":[{"id":"r1","by":"100.00","unit":"USD","expression":"hall == 500"}],"costs":[]}],"explained":true,"unbounded":null},"events":[{"kind":"CONSTRAINTS_INFEASIBLE","details":{"version":2,"version_kind":"plan","status":"infeasible","lines":3,"kept":0,"dropped":0,"conflict":[1,2,3]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): No plan: 3 hard constraints clash', '2026-12-26 20:51:17.70564');
INSERT INTO public.messages VALUES (26, '2b5ed6df248306e66f081d9fc2bbc47ae7316743c7721ca387cb6bd0979f91a4', 8, 'web', 'stale/stale/9cf04084ce024004a3436b8a0df12f12', 'message', '', 'web:stale', 'You', 'total 900; hall 600; rest band', '{"id":"stale/stale/9cf04084ce024004a3436b8a0df12f12","address":{"platform":"web","workspace":"page","channel":"stale","thread":"stale","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:stale","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"mpT9PWtKE3b8EBu75NLk5qTr"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"RtM2lVtM95GZ9mDbxBJBPZuI"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"oPX0vhnGJGGm1PqEqW8Z7vcU"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"Yf8Ug_-7N6F8a1J6sME_3OuL"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:19.102903');
INSERT INTO public.messages VALUES (29, 'e7bd34383838cc874c623af0041b8a778633e0f9da8af46e78dc997e57ddd653', 11, 'web', 'offsite/offsite/7aee47aa629d43b6adf2d5159f828d88', 'message', '', 'web:offsite', 'You', '', '{"id":"offsite/offsite/7aee47aa629d43b6adf2d5159f828d88","address":{"platform":"web","workspace":"page","channel":"offsite","thread":"offsite","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:offsite","name":"You"},"kind":"message","text":"","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Offsite · v1","summary":"$12,000.50 allocated of $12,000.50 · 30 hours of 40 hours","paragraphs":["Read the saved plan in offsite.json, with 7 lines."],"rows":[{"label":"Stay","figure":"$4,420.00","share":"37%","bar":0.49109064900073607,"note":"","role":"group"},{"label":"Rooms","figure":"$4,320.00","share":"36%","bar":0.4799800008332986,"note":"9 rooms × $480 = $4,320","role":"member"},{"label":"Café","figure":"$100.00","share":"1%","bar":0.011110648167437467,"note":"","role":"member"},{"label":"Talk","figure":"$700.00","share":"6%","bar":0.07777453717206227,"note":"included · 3 joy","role":"line"},{"label":"Yacht","figure":"$0.00","share":"0%","bar":0.0,"note":"can never fit · costs $50,000","role":"line"},{"label":"Planning","figure":"30 hours","share":"75%","bar":1.0,"note":"shared","role":"line"},{"label":"Dinner","figure":"$6,780.50","share":"57%","bar":0.7533574989930976,"note":"","role":"line"},{"label":"Interest","figure":"$100.00","share":"1%","bar":0.011110648167437467,"note":"","role":"line"},{"label":"Unallocated hours","figure":"10 hours","share":"25%","bar":0.3333333333333333,"note":"","role":"unallocated"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $12,000.50","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Use at most 40 hours","number":2,"note":"10 hours left","details":[],"link":null,"buttons":[]},{"text":"Café at least $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Café at most $900","number":4,"note":"$800 to spare","details":[],"link":null,"buttons":[]},{"text":"Planning at most 30 hours","number":5,"note":"","details":[],"link":null,"buttons":[]},{"text":"Rooms at least people (17) / 2 = 8.5","number":6,"note":"0.5 to spare · Two to a room","details":[],"link":null,"buttons":[]},{"text":"Interest at least $100","number":7,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Include Talk","number":9,"note":"priority 1","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Dinner at least $20,000","number":8,"note":"priority 2 · got $6,780.50, $13,219.50 short","details":["By itself it needs more than the total. $13,219.50 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $13,219.50","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"25220"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"FT6o18aIJErZrHApSECE4PD1"}]}],"note":""},{"kind":"list","title":"Definitions","items":[{"text":"People = 17","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Goal: maximize the total joy. It comes to 3.","Weighed by 1 × USD, the higher the better.","Yacht can never fit: it takes $50,000, which is $37,999.50 over the total.","Free money went to the line marked “shared”.","Assumed: Two nights"],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"9GVGpVCHrczLevxy-y9s4gBE"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"W5js4iZQxvacoIIC_4naljo2"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"xpMfFsGCIhtbM31YhVoLg_Gi"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"g_Ih_iDsevrxq-dAoEn2o7D-"}],"files":[]},"private":false,"problem":{"title":"Offsite","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"12000.50"},{"quote":null,"author":"You","origin":null,"dimension":"hours","limit":"40"}],"definitions":[{"quote":null,"author":"You","origin":null,"name":"people","expression":"17"}],"variables":[{"quote":null,"author":"You","origin":null,"name":"rooms","label":null,"kind":"count","unit":null,"costs":[{"dimension":"USD","amount":"480"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"café","label":"Café","kind":"amount","unit":null,"costs":[],"lower_bound":"100","upper_bound":"900","step":"50","weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"talk","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"700"},{"dimension":"joy","amount":"3"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"yacht","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"50000"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"planning","label":null,"kind":"amount","unit":"hours","costs":[],"lower_bound":null,"upper_bound":"30","step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"dinner","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"2","group":null},{"quote":null,"author":"You","origin":null,"name":"interest","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":null,"author":"You","origin":null,"id":"beds","expression":"rooms >= people / 2","constraint_type":"hard","priority":0,"description":"Two to a room"},{"quote":null,"author":"You","origin":null,"id":"r1","expression":"interest >= 100","constraint_type":"hard","priority":0,"description":null},{"quote":null,"author":"You","origin":null,"id":"feast","expression":"dinner >= 20000","constraint_type":"soft","priority":2,"description":null},{"quote":null,"author":"You","origin":null,"id":"speaker","expression":"talk","constraint_type":"soft","priority":1,"description":null}],"objective":{"direction":"maximize","expression":"used(joy)"},"weights":[{"dimension":"USD","weight":"1"}],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":["Two nights"],"locale":null,"numbering":["budget:USD","budget:hours","lower:café","upper:café","upper:planning","beds","r1","feast","speaker"]},"result":{"status":"optimal","values":{"rooms":"9","café":"100.00","talk":"1","yacht":"0","planning":"30.00","dinner":"6780.50","interest":"100.00"},"spend":{"rooms":{"USD":"4320.00"},"café":{"USD":"100.00"},"talk":{"USD":"700.00","joy":"3.00"},"yacht":{"USD":"0.00"},"planning":{"hours":"30.00"},"dinner":{"USD":"6780.50"},"interest":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"12000.50","used":"12000.50","left":"0.00"},{"dimension":"hours","limit":"40.00","used":"30.00","left":"10.00"}],"scores":{"joy":"3.00"},"objective_value":"3.00","hard":[{"id":"budget:USD","text":"used(USD) <= 12000.50","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"budget:hours","text":"used(hours) <= 40","priority":null,"unit":"hours","slack":"10.00","rounded":false},{"id":"lower:café","text":"café >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"upper:café","text":"café <= 900","priority":null,"unit":"USD","slack":"800.00","rounded":false},{"id":"upper:planning","text":"planning <= 30","priority":null,"unit":"hours","slack":"0.00","rounded":false},{"id":"beds","text":"rooms >= people / 2","priority":null,"unit":"#","slack":"0.50","rounded":false},{"id":"r1","text":"interest >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"speaker","text":"talk","priority":1,"unit":"#","slack":null,"rounded":false}],"dropped":[{"id":"feast","text":"dinner >= 20000","priority":2,"unit":"USD","slack":null,"rounded":false,"got":"6780.50","short_by":"13219.50","blocked_by":["budget:USD"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"13219.50","unit":"USD","expression":"25220"}],"costs":[]}],"explained":true}],"ranges":{"rooms":{"floor":"9","cap":null},"café":{"floor":"100.00","cap":"900.00"},"talk":{"floor":"1","cap":null},"yacht":{"floor":"0","cap":null},"planning":{"floor":"0.00","cap":"30.00"},"dinner":{"floor":"0.00","cap":null},"interest":{"floor":"100.00","cap":null}},"shared":["planning"],"unaffordable":[{"line":"yacht","dimension":"USD","cost":"50000.00","over_by":"37999.50"}],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":7,"kept":1,"dropped":1,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $12,000.50 allocated of $12,000.50 · 30 hours of 40 hours · 1 wish dropped', '2026-12-26 20:51:20.251575');
INSERT INTO public.messages VALUES (36, '736374fc6ea29e3e04c6736883f54138b8277a4c0759167dd510e08def9459a6', 15, 'slack', 'C0RULES:1798318254.000043', 'message', '', 'U0BEN', 'Ben', 'always reserve >= 10%', '{"id":"C0RULES:1798318254.000043","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798318254.000043","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798318254.000043"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"always reserve >= 10%","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Added. It applies to everyone’s plans in this channel: every new plan, revision and what-if inherits it.', '2026-12-26 20:51:23.792212');
INSERT INTO public.messages VALUES (18, '9cb0c681e1f8450a29d1c71d0462dd6b548d2084236cfe8b7c6ec25c8881e832', 3, 'web', 'edits/edits/022eb5fd9b664d3a8d654f2a95c14d89', 'message', '', 'web:edits', 'You', 'compare v1', '{"id":"edits/edits/022eb5fd9b664d3a8d654f2a95c14d89","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"compare v1","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"Party · v1 compared with v9","summary":"v1: $900 allocated of $900 · v9: $1,000 allocated of $1,000","paragraphs":["These lines differ, as they are in v9:"],"rows":[{"label":"Hall","figure":"$500","share":"","bar":0.0,"note":"down $100 · v1: $600","role":"line"},{"label":"Band","figure":"$400","share":"","bar":0.0,"note":"up $100 · v1: $300","role":"line"},{"label":"Cake","figure":"$100","share":"","bar":0.0,"note":"up $100 · v1: $0","role":"line"}],"sections":[{"kind":"changes","title":"From v1 to v9","items":[{"text":"Spend at most $1,000","number":1,"note":"","details":["Was: Spend at most $900"],"link":null,"buttons":[]},{"text":"Hall is $500 (priority 0)","number":2,"note":"","details":["Was: Hall is $600 (hard)"],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"added","details":[],"link":null,"buttons":[]},{"text":"Guests = 20","number":null,"note":"added","details":[],"link":null,"buttons":[]},{"text":"Title: Party","number":null,"note":"added","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Party · v1 compared with v9 v1: $900 allocated of $900 · v9: $1,000 allocated of $1,000 These lines differ, as they are in v9:', '2026-12-26 20:51:15.505886');
INSERT INTO public.messages VALUES (33, 'a7902ba09f36fdbb8f3b7c7ae19bb03cd68f1509eb12c2b82e741d9777faa2a7', 14, 'slack', 'C0BUDGET:1798318254.000012', 'message', '', 'U0ANA', 'Ana', 'total 900; hall 600; rest band', '{"id":"C0BUDGET:1798318254.000012","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000012","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000012"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:22.028001');
INSERT INTO public.messages VALUES (27, '33fa4d0dc3ce66e75c363cf8da99d1be35127f11d6ef013c427df64583d63166', 9, 'web', 'sheet/sheet/09e0ce211e7644fd8ae2f7715c5cd226', 'message', '', 'web:sheet', 'You', 'fit this into 80%', '{"id":"sheet/sheet/09e0ce211e7644fd8ae2f7715c5cd226","address":{"platform":"web","workspace":"page","channel":"sheet","thread":"sheet","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:sheet","name":"You"},"kind":"message","text":"fit this into 80%","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"team · v2","summary":"$2,400 allocated of $2,400","paragraphs":["Read 2 rows from team.csv, adding up to $3,000. It has no total of its own to check against. No row was skipped."],"rows":[{"label":"Rent","figure":"$1,600","share":"67%","bar":1.0,"note":"was $2,000","role":"line"},{"label":"Travel","figure":"$800","share":"33%","bar":0.5,"note":"was $1,000","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spend at most 80% of $3,000 = $2,400","number":1,"note":"","details":["Was: Spend at most $3,000"],"link":null,"buttons":[]}],"note":"Rules 2 and 3 are now dropped."},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most 80% of $3,000 = $2,400","number":1,"note":"all used","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Rent is $2,000","number":2,"note":"priority 0 · got $1,600, $400 short","details":["The total cannot cover 2 wishes of this priority in full, so it is cut by 20%. $600 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $600","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"3000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"DyUK7JW_b--K16o_6EwihniM"}]},{"text":"Travel is $1,000","number":3,"note":"priority 0 · got $800, $200 short","details":["The total cannot cover 2 wishes of this priority in full, so it is cut by 20%. $600 more would keep it."],"link":null,"buttons":[]}],"note":""}],"footnotes":["Cuts are spread: wishes of equal priority get the same share of what they asked for."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"ScWcD1mVH6He3tqWgsP0dz_q"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"J-GcTB8A-Zjfeky55qtY8rfV"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"Hig46scEP8rJtNNh_2OcwwAV"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"a-QrBDh1cP2XX1bcSs5GwJcw"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"JEv0KAUf4wIWfAFP2FOp995u"}],"files":[]},"private":false,"problem":{"title":"team","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"80% * 3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"1600.00","Travel":"800.00"},"spend":{"Rent":{"USD":"1600.00"},"Travel":{"USD":"800.00"}},"budgets":[{"dimension":"USD","limit":"2400.00","used":"2400.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 80% * 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"1600.00","short_by":"400.00","blocked_by":["budget:USD","line2"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"800.00","short_by":"200.00","blocked_by":["budget:USD","line1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true}],"ranges":{"Rent":{"floor":"0.00","cap":null},"Travel":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":2,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): $2,400 allocated of $2,400 · 2 wishes dropped', '2026-12-26 20:51:19.498491');
INSERT INTO public.messages VALUES (34, 'e998664ef8641c3d0a614f74bba921a16ecc34a8337cca3b4d9456331b2c60a0', 13, 'slack', 'C0BUDGET:1798318254.000023', 'message', '', 'U0ANA', 'Ana', 'agree', '{"id":"C0BUDGET:1798318254.000023","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000001","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000023","thread":"1798318254.000001"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"agree","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Ana marked v1 as agreed. From now on a change is a proposal until Ana adopts it. To withdraw this, say: unagree', '2026-12-26 20:51:22.611389');
INSERT INTO public.messages VALUES (31, 'ed9bcb2796cd25d985f3e6779f79fb890ee209fc9a56753d9e6e6b41bc4f375a', 12, 'web', 'c782b1f3e6eb4ddc8afe4f74d1f69dff', 'message', '', 'web:api', 'You', 'hall 450', '{"id":"c782b1f3e6eb4ddc8afe4f74d1f69dff","address":{"platform":"web","workspace":"api","channel":"api","thread":"api","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:api","name":"You"},"kind":"message","text":"hall 450","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v2","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$450","share":"50%","bar":1.0,"note":"was $600","role":"line"},{"label":"Band","figure":"$450","share":"50%","bar":1.0,"note":"takes the rest · was $300","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Hall is $450","number":2,"note":"","details":["Was: Hall is $600"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $450","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"296-BtXRxTwB7wJB6phhLUrP"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"DItpF8nMXJo4n6r7XtRsQBtw"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"nufgXb54m8DDnccHGQjhK9CO"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"cxsUO0tLhVCc3MPzzU2I015E"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"YUXQxeJYEQSwpe2Rxvc_qHbe"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 450","author":"You","origin":null,"id":"r1","expression":"hall == 450","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"450.00","band":"450.00"},"spend":{"hall":{"USD":"450.00"},"band":{"USD":"450.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 450","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"450.00","cap":"450.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): $900 allocated of $900', '2026-12-26 20:51:21.117893');
INSERT INTO public.messages VALUES (23, '07db3beb2fcc5a37199e55901163d654639dd738c80acf86a2fd5de846815320', 6, 'web', 'confirming/confirming/bdf32ecfa0f244f3886be6aef4814df0', 'message', '', 'web:confirming', 'You', 'total 900; hall 600; rest band', '{"id":"confirming/confirming/bdf32ecfa0f244f3886be6aef4814df0","address":{"platform":"web","workspace":"page","channel":"confirming","thread":"confirming","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:confirming","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"sWrWrrjWH2DDElMn3XKFmN6P"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"wyPRGDe2uw4Itgqm8AY18TU4"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"MMfuusO5FLEX3jP-RDlckKha"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"bBzMtT1FRfcjUG1ifCa-Rpjk"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:18.092659');
INSERT INTO public.messages VALUES (24, '36f3b9bbcb94d6b6f74bfe7ef16630368fc072a94e42eacf77de76b2bc28b7f0', 6, 'web', 'confirming/confirming/64226cafb7844fc48e7ad05849f03ca4', 'message', '', 'web:confirming', 'You', 'forget', '{"id":"confirming/confirming/64226cafb7844fc48e7ad05849f03ca4","address":{"platform":"web","workspace":"page","channel":"confirming","thread":"confirming","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:confirming","name":"You"},"kind":"message","text":"forget","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["Erase this conversation’s messages, files and versions? It cannot be undone."],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"Erase it","action":{"intent":{"verb":"forget","confirmed":true,"what":"here"},"says":null,"form":null,"draft":{},"version":null},"style":"danger","token":"NMWq2FDlqWhSTPz4BkWHbreR"}],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Erase this conversation’s messages, files and versions? It cannot be undone.', '2026-12-26 20:51:18.440685');
INSERT INTO public.messages VALUES (30, '2da8a45fafe8d97064ef041b25f88a5d28efa9abb4e442393f3b549b2c014095', 12, 'web', 'db4ab6990ff64e0497759a7510035b64', 'message', '', 'web:api', 'You', 'total 900; hall 600; rest band', '{"id":"db4ab6990ff64e0497759a7510035b64","address":{"platform":"web","workspace":"api","channel":"api","thread":"api","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:api","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', '[{"author":{"id":"web:api","name":"You"},"text":"Hello"}]', 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"IlQoEbiuMbgXZ-6I3qOOLEjC"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"SwukHLBl0UeelPs_3LF_Af88"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"2OcCc64nA3sFoxF2XZOEJ0y6"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"IdSnhl2YugJE1vzTyV0oj03P"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:20.655754');
INSERT INTO public.messages VALUES (32, '1023749c4c5f76d725d20d88abd56beaa514a02b10cca4e6fb5563a20ee47502', 13, 'slack', 'C0BUDGET:1798318254.000001', 'message', '', 'U0ANA', 'Ana', 'total 900; hall 600; rest band', '{"id":"C0BUDGET:1798318254.000001","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000001","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000001"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:21.424987');
INSERT INTO public.messages VALUES (28, 'f4779ad987dbde3bc7dda96e391a1567f97b36750b8a1d9bf5a559e7d287a95e', 10, 'web', 'sheet-question/sheet-question/def0bef3ecba44f685b409ee715c9426', 'message', '', 'web:sheet-question', 'You', '', '{"id":"sheet-question/sheet-question/def0bef3ecba44f685b409ee715c9426","address":{"platform":"web","workspace":"page","channel":"sheet-question","thread":"sheet-question","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:sheet-question","name":"You"},"kind":"message","text":"","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["Which of these columns in row 1 holds the budget: B (2024 Budget), C (2025 Budget)?"],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"column B","action":{"intent":null,"says":"column B","form":null,"draft":{},"version":0},"style":"plain","token":"Q4vKp8MfCIrSYCQSsRKksPST"},{"label":"column C","action":{"intent":null,"says":"column C","form":null,"draft":{},"version":0},"style":"plain","token":"ob6CC0neWhHVVMiq6hl2lmBL"}],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"QUESTION_ASKED","details":{}}],"new_thread":null,"forget":false,"erased":false}', 'Which of these columns in row 1 holds the budget: B (2024 Budget), C (2025 Budget)?', '2026-12-26 20:51:19.928691');
INSERT INTO public.messages VALUES (35, 'bf848df1482bbaf6fefbd0cc16d8b9570264b7f156214200721d940d4e46cbb8', 13, 'slack', 'C0BUDGET:1798318254.000034', 'message', '', 'U0BEN', 'Ben', 'hall 700', '{"id":"C0BUDGET:1798318254.000034","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000001","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798318254.000034","thread":"1798318254.000001"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"hall 700","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v2 (proposal): $900 allocated of $900', '2026-12-26 20:51:23.118075');
INSERT INTO public.messages VALUES (40, 'b7dc0df1f4d89ce16869b6abb9ac703c7c86dce2875de296ce660f75ebc07c87', 16, 'slack', 'command:c779c7bd76030a4028645afa8add34a4dd91158c5330100595d6195296493430', 'command', '', 'U0ANA', 'Ana', 'total 900; hall 600; rest band', '{"id":"command:c779c7bd76030a4028645afa8add34a4dd91158c5330100595d6195296493430","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"command:c779c7bd76030a4028645afa8add34a4dd91158c5330100595d6195296493430","audience":"asker","in_channel":true,"response_token":"http://slack.invalid/respond/R00000087","expires_at":"2026-12-26T21:20:25.116950Z","route":{"user":"U0ANA","announced":"yes"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"command","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:51:25.138096');
INSERT INTO public.messages VALUES (37, '8f0f00dd438207af6be7d6a014d70da1fe7f558e140118564a8015e3d98b6316', 15, 'slack', 'C0RULES:1798318254.000056', 'message', '', 'U0BEN', 'Ben', 'channel locale en_GB', '{"id":"C0RULES:1798318254.000056","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798318254.000043","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798318254.000056","thread":"1798318254.000043"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"channel locale en_GB","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Added. It applies to everyone’s plans in this channel: every new plan, revision and what-if inherits it.', '2026-12-26 20:51:24.328314');
INSERT INTO public.messages VALUES (42, 'fb76cbb6aa5e12b400c3b656c72155d1d11028b2c02c5acba0de24aa375ad9ed', 18, 'web', 'confirming-rule/confirming-rule/04e95928025b49be8f15fedbadc1a0c9', 'message', '', 'web:confirming-rule', 'You', 'We should always keep a tenth back', '{"id":"confirming-rule/confirming-rule/04e95928025b49be8f15fedbadc1a0c9","address":{"platform":"web","workspace":"page","channel":"confirming-rule","thread":"confirming-rule","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:confirming-rule","name":"You"},"kind":"message","text":"We should always keep a tenth back","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["Make this a standing rule for all your plans here? Reserve at least 10% of the total"],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"Add rule","action":{"intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"},"says":null,"form":null,"draft":{},"version":null},"style":"primary","token":"bO2uJjgjcfVCDQ8o-MfKMsq8"}],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Make this a standing rule for all your plans here? Reserve at least 10% of the total', '2026-12-26 20:51:37.163675');
INSERT INTO public.messages VALUES (38, '461e21dfa223769872bb0dd709f209af28c46f7d4ab1826fdb5a902540ddbee3', 15, 'slack', 'C0RULES:1798318254.000065', 'message', '', 'U0BEN', 'Ben', 'remove standing 2', '{"id":"C0RULES:1798318254.000065","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798318254.000043","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798318254.000065","thread":"1798318254.000043"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"remove standing 2","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Removed. Plans that already have it lose it at their next change.', '2026-12-26 20:51:24.679932');
INSERT INTO public.messages VALUES (46, '4d75ff81ef58c8d7da87d193488bc2e9cd48a536be4d6f1cae4a58fb823dc25b', 20, 'slack', 'C0BUDGET:1798318254.000114', 'message', '', 'U0ANA', 'Ana', 'fit this into 80%', '{"id":"C0BUDGET:1798318254.000114","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000099","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000114","thread":"1798318254.000099"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"fit this into 80%","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{"me":"U0ALLOT","raw":"<@U0ALLOT> fit this into 80%","cells":"","files":[{"id":"F00000113","name":"team.csv","filetype":"csv","size":34,"is_external":false,"url_private_download":"http://slack.invalid/files-pri/F00000113"}],"earlier":false}}', NULL, 'waiting', 0, NULL, NULL, '2026-12-26 20:51:48.508086');
INSERT INTO public.messages VALUES (47, '495e9f0ff8ff2f2e7f698251e034400aea620fc9c3caef8088461fcc45247f7f', 21, 'slack', 'C0BUDGET:1798318254.000121', 'message', '', 'U0ANA', 'Ana', 'could you plan 300 dollars for me please', '{"id":"C0BUDGET:1798318254.000121","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000121","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000121"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"could you plan 300 dollars for me please","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'waiting', 1, NULL, NULL, '2026-12-26 20:51:58.444125');
INSERT INTO public.messages VALUES (39, 'cec65a6f5c28e233999146ab18cd52303438b04b628821dfb12d03ef1c986ccb', 15, 'slack', 'C0RULES:1798318254.000076', 'message', '', 'U0BEN', 'Ben', 'channel currency EUR', '{"id":"C0RULES:1798318254.000076","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798318254.000043","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798318254.000076","thread":"1798318254.000043"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"channel currency EUR","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Added. It applies to everyone’s plans in this channel: every new plan, revision and what-if inherits it.', '2026-12-26 20:51:24.919018');
INSERT INTO public.messages VALUES (43, 'b66c62bda6685e91e0f14f76e65fa5bb71670994687a325a696025f709da3936', 14, 'slack', 'C0BUDGET:1798318254.000094', 'message', '', 'U0ANA', 'Ana', 'copy 13', '{"id":"C0BUDGET:1798318254.000094","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000012","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000094","thread":"1798318254.000012"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"copy 13","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'decided', 1, '{"reply":{"kind":"answer","title":"","summary":"","paragraphs":["I am posting a copy of plan 13 to the channel, as a new thread."],"rows":[],"sections":[],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"PLAN_COPIED","details":{"plan":13}}],"new_thread":{"conversation_id":19,"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":["Ana copied this from plan 13, which stays as it is."],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"ByQ1FBWPj6iUZIX95fpXLNab"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"obWbDGGRPQBtqv2qw8nP_WhN"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"0XGbIZOpH-jToFtL2xpZWgz7"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"_qOVTOLlsAU0AkwP280lS5vz"}],"files":[]}},"forget":false,"erased":false}', 'I am posting a copy of plan 13 to the channel, as a new thread.', '2026-12-26 20:51:37.600139');
INSERT INTO public.messages VALUES (41, '0d89dd5a56549316b6af1467fd31031f8895cb96132c5138c2458b8741e23f7d', 17, 'web', 'suggested/suggested/dce660b7bca04eadadf63a1dc020c093', 'message', '', 'web:suggested', 'You', 'Plan a party', '{"id":"suggested/suggested/dce660b7bca04eadadf63a1dc020c093","address":{"platform":"web","workspace":"page","channel":"suggested","thread":"suggested","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:suggested","name":"You"},"kind":"message","text":"Plan a party","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["How much is there?"],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"total 900; hall 600; rest band","action":{"intent":null,"says":"total 900; hall 600; rest band","form":null,"draft":{},"version":0},"style":"plain","token":"hoNHqSn6R_WgukneaUZRlU03"}],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"QUESTION_ASKED","details":{}}],"new_thread":null,"forget":false,"erased":false}', 'How much is there?', '2026-12-26 20:51:36.585142');
INSERT INTO public.messages VALUES (45, '36271c03f9000060d336fe3416368c3c66d6af72f3cfe7c7106edc65fef3a785', 20, 'slack', 'C0BUDGET:1798318254.000110', 'message', '', 'U0ANA', 'Ana', 'could you plan 200 dollars for me please', '{"id":"C0BUDGET:1798318254.000110","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000099","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000110","thread":"1798318254.000099"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"could you plan 200 dollars for me please","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'waiting', 0, NULL, NULL, '2026-12-26 20:51:48.422932');
INSERT INTO public.messages VALUES (44, '15a5d6f17d1b182b8e5759b0b55901b2084f4feac16c1d59e625d8abe7e02a4a', 20, 'slack', 'C0BUDGET:1798318254.000099', 'message', '', 'U0ANA', 'Ana', 'could you plan 100 dollars for me please', '{"id":"C0BUDGET:1798318254.000099","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798318254.000099","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798318254.000099"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"could you plan 100 dollars for me please","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'decided', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$100 allocated of $100","paragraphs":[],"rows":[{"label":"Rent","figure":"$60","share":"60%","bar":1.0,"note":"shared","role":"line"},{"label":"Food","figure":"$20","share":"20%","bar":0.3333333333333333,"note":"shared","role":"line"},{"label":"Fun","figure":"$20","share":"20%","bar":0.3333333333333333,"note":"shared","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $100","number":1,"note":"all used · assumed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Rent at least 40% of the total = $40","number":2,"note":"priority 0 · $20 to spare · assumed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Free money was added to the lines marked “shared”, as evenly as their rules allow.","What is marked “assumed” is not in anyone’s words here. Please check it."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"UYKMh1RB6WU62919s9b96hrl"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"I8KUzUsFWbMNuldn4nLRpm-9"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"wuAXj9A-LLo0I6ZviTQG__tL"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"-0u6nFgptWJuyTiAWIX0iIDC"}],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $100 allocated of $100', '2026-12-26 20:51:47.977942');


--
-- Data for Name: model_calls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.model_calls VALUES (1, 41, 0, '2026-12-26 20:51:37.029442', 'web', 'page', 'web:suggested', 'claude-sonnet-5-6', 74, 62, 0, 9883, 25475500, NULL);
INSERT INTO public.model_calls VALUES (2, 42, 0, '2026-12-26 20:51:37.371688', 'web', 'page', 'web:confirming-rule', 'claude-sonnet-5-6', 80, 56, 9883, 0, 2696600, NULL);
INSERT INTO public.model_calls VALUES (3, 44, 0, '2026-12-26 20:51:48.18319', 'slack', 'T0TEAM', 'U0ANA', 'claude-sonnet-5-6', 81, 139, 9883, 0, 3528600, NULL);
INSERT INTO public.model_calls VALUES (4, 47, 0, '2026-12-26 20:51:59.137686', 'slack', 'T0TEAM', 'U0ANA', 'claude-sonnet-5-6', 81, 139, 9883, 0, 3528600, '{"id": "msg_b8b6e4f7f7138ce1", "type": "message", "role": "assistant", "model": "claude-sonnet-5-6", "content": [{"type": "thinking", "thinking": "", "signature": "f9d0935c3d6b6fd3"}, {"type": "tool_use", "name": "create_constraint_problem", "input": {"title": "Budget", "budgets": [{"dimension": "USD", "limit": "300", "quote": ""}], "definitions": [], "variables": [{"name": "rent", "label": "Rent"}, {"name": "food", "label": "Food"}, {"name": "fun", "label": "Fun"}], "constraints": [{"expression": "rent >= 40% * total", "constraint_type": "soft", "quote": ""}], "leftover": {"policy": "share", "lines": []}, "assumptions": []}, "id": "toolu_b8b6e4f7f7138ce11"}], "stop_reason": "tool_use", "stop_details": null, "stop_sequence": null, "usage": {"input_tokens": 81, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 9883, "output_tokens": 139}}');


--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.revisions VALUES (1, 1, 'team', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:verbs","name":"You"},"summary":"New budget: $3,000 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:verbs","name":"You"},"summary":"New budget: $3,000 over 2 lines","status":"optimal"},"problem":{"title":"team","budgets":[{"quote":"B2:B3","author":"You","origin":null,"dimension":"USD","limit":"3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"2000.00","Travel":"1000.00"},"spend":{"Rent":{"USD":"2000.00"},"Travel":{"USD":"1000.00"}},"budgets":[{"dimension":"USD","limit":"3000.00","used":"3000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":"0.00","rounded":false},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"Rent":{"floor":"2000.00","cap":"2000.00"},"Travel":{"floor":"1000.00","cap":"1000.00"}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (2, 1, 'rent, savings', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:wish","name":"You"},"summary":"New budget: $5,000 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:wish","name":"You"},"summary":"New budget: $5,000 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 5000","author":"You","origin":null,"dimension":"USD","limit":"5000"}],"definitions":[],"variables":[{"quote":"rent 2200","author":"You","origin":null,"name":"rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"want savings >= 3000","author":"You","origin":null,"name":"savings","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"rent 2200","author":"You","origin":null,"id":"r1","expression":"rent == 2200","constraint_type":"hard","priority":0,"description":null},{"quote":"want savings >= 3000","author":"You","origin":null,"id":"r2","expression":"savings >= 3000","constraint_type":"soft","priority":1,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"optimal","values":{"rent":"2200.00","savings":"2800.00"},"spend":{"rent":{"USD":"2200.00"},"savings":{"USD":"2800.00"}},"budgets":[{"dimension":"USD","limit":"5000.00","used":"5000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 5000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"rent == 2200","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"r2","text":"savings >= 3000","priority":1,"unit":"USD","slack":null,"rounded":false,"got":"2800.00","short_by":"200.00","blocked_by":["budget:USD","r1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"200.00","unit":"USD","expression":"5200"}],"costs":[]}],"explained":true}],"ranges":{"rent":{"floor":"2200.00","cap":"2200.00"},"savings":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (3, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (3, 2, 'hall, band', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Spend at most $1,000","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Spend at most $1,000","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"400.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"400.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_budget","budget":{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}}]}');
INSERT INTO public.revisions VALUES (3, 3, 'hall, band', '{"number":3,"parent":2,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Guests = 20”","status":"optimal"}', '{"version":{"number":3,"parent":2,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Guests = 20”","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"400.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"400.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_definition","definition":{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}}]}');
INSERT INTO public.revisions VALUES (3, 4, 'hall, band, cake', '{"number":4,"parent":3,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Cake is $5 × guests (20) = $100”","status":"optimal"}', '{"version":{"number":4,"parent":3,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Cake is $5 × guests (20) = $100”","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00","cake":"100.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_line","line":{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}},{"op":"set_rule","rule":{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (3, 5, 'hall, band, cake…', '{"number":5,"parent":4,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Spare is $10”","status":"optimal"}', '{"version":{"number":5,"parent":4,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Spare is $10”","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"290.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"290.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_line","line":{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}},{"op":"set_rule","rule":{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (3, 6, 'hall, band, cake…', '{"number":6,"parent":5,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Hall is $500","status":"optimal"}', '{"version":{"number":6,"parent":5,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Hall is $500","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_rule","rule":{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (3, 8, 'hall, band, cake', '{"number":8,"parent":7,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Spare is $10”","status":"optimal"}', '{"version":{"number":8,"parent":7,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Spare is $10”","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"remove_name","name":"spare"}]}');
INSERT INTO public.revisions VALUES (3, 10, 'Party', '{"number":10,"parent":9,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Cake is $5 × guests (20) = $100”","status":"optimal"}', '{"version":{"number":10,"parent":9,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Cake is $5 × guests (20) = $100”","status":"optimal"},"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"500.00","cake":"0.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"500.00"},"cake":{"USD":"0.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"quote":null,"author":"You","origin":null,"op":"rewrite","id":"r2","expression":null}]}');
INSERT INTO public.revisions VALUES (6, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:confirming","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:confirming","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (3, 7, 'hall, band, cake…', '{"number":7,"parent":6,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Hall is $500 (priority 0)","status":"optimal"}', '{"version":{"number":7,"parent":6,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Hall is $500 (priority 0)","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"rank","id":"r1","constraint_type":"soft","priority":null}]}');
INSERT INTO public.revisions VALUES (3, 9, 'Party', '{"number":9,"parent":8,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Title: Party”","status":"optimal"}', '{"version":{"number":9,"parent":8,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Title: Party”","status":"optimal"},"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_policy","title":"Party","objective":null,"clear_objective":false,"weights":null,"shortfall":null,"leftover":null,"assumptions":null,"locale":null}]}');
INSERT INTO public.revisions VALUES (4, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:what-if","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:what-if","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (4, 2, 'hall, band', '{"number":2,"parent":1,"kind":"what_if","author":{"id":"web:what-if","name":"You"},"summary":"Spend at most $1,500","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"what_if","author":{"id":"web:what-if","name":"You"},"summary":"Spend at most $1,500","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1500","author":"You","origin":null,"dimension":"USD","limit":"1500"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"900.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"900.00"}},"budgets":[{"dimension":"USD","limit":"1500.00","used":"1500.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_budget","budget":{"quote":"total 1500","author":"You","origin":null,"dimension":"USD","limit":"1500"}}]}');
INSERT INTO public.revisions VALUES (5, 2, 'hall, band, lights', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"Added “Lights exactly $400”","status":"infeasible"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"Added “Lights exactly $400”","status":"infeasible"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add lights 400","author":"You","origin":null,"name":"lights","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add lights 400","author":"You","origin":null,"id":"r2","expression":"lights == 400","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"infeasible","values":{},"spend":{},"budgets":[],"scores":{},"objective_value":null,"hard":[],"kept":[],"dropped":[],"ranges":{},"shared":[],"unaffordable":[],"conflict":["budget:USD","r1","r2"],"gap":{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"},"fixes":[{"changes":[{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"}],"costs":[]},{"changes":[{"id":"r2","by":"100.00","unit":"USD","expression":"lights == 300"}],"costs":[]},{"changes":[{"id":"r1","by":"100.00","unit":"USD","expression":"hall == 500"}],"costs":[]}],"explained":true,"unbounded":null},"edits":[{"op":"set_line","line":{"quote":"add lights 400","author":"You","origin":null,"name":"lights","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}},{"op":"set_rule","rule":{"quote":"add lights 400","author":"You","origin":null,"id":"r2","expression":"lights == 400","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (5, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (11, 1, 'Offsite', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:offsite","name":"You"},"summary":"New budget: $12,000.50 and 40 hours over 7 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:offsite","name":"You"},"summary":"New budget: $12,000.50 and 40 hours over 7 lines","status":"optimal"},"problem":{"title":"Offsite","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"12000.50"},{"quote":null,"author":"You","origin":null,"dimension":"hours","limit":"40"}],"definitions":[{"quote":null,"author":"You","origin":null,"name":"people","expression":"17"}],"variables":[{"quote":null,"author":"You","origin":null,"name":"rooms","label":null,"kind":"count","unit":null,"costs":[{"dimension":"USD","amount":"480"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"café","label":"Café","kind":"amount","unit":null,"costs":[],"lower_bound":"100","upper_bound":"900","step":"50","weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"talk","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"700"},{"dimension":"joy","amount":"3"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"yacht","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"50000"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"planning","label":null,"kind":"amount","unit":"hours","costs":[],"lower_bound":null,"upper_bound":"30","step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"dinner","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"2","group":null},{"quote":null,"author":"You","origin":null,"name":"interest","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":null,"author":"You","origin":null,"id":"beds","expression":"rooms >= people / 2","constraint_type":"hard","priority":0,"description":"Two to a room"},{"quote":null,"author":"You","origin":null,"id":"r1","expression":"interest >= 100","constraint_type":"hard","priority":0,"description":null},{"quote":null,"author":"You","origin":null,"id":"feast","expression":"dinner >= 20000","constraint_type":"soft","priority":2,"description":null},{"quote":null,"author":"You","origin":null,"id":"speaker","expression":"talk","constraint_type":"soft","priority":1,"description":null}],"objective":{"direction":"maximize","expression":"used(joy)"},"weights":[{"dimension":"USD","weight":"1"}],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":["Two nights"],"locale":null,"numbering":["budget:USD","budget:hours","lower:café","upper:café","upper:planning","beds","r1","feast","speaker"]},"result":{"status":"optimal","values":{"rooms":"9","café":"100.00","talk":"1","yacht":"0","planning":"30.00","dinner":"6780.50","interest":"100.00"},"spend":{"rooms":{"USD":"4320.00"},"café":{"USD":"100.00"},"talk":{"USD":"700.00","joy":"3.00"},"yacht":{"USD":"0.00"},"planning":{"hours":"30.00"},"dinner":{"USD":"6780.50"},"interest":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"12000.50","used":"12000.50","left":"0.00"},{"dimension":"hours","limit":"40.00","used":"30.00","left":"10.00"}],"scores":{"joy":"3.00"},"objective_value":"3.00","hard":[{"id":"budget:USD","text":"used(USD) <= 12000.50","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"budget:hours","text":"used(hours) <= 40","priority":null,"unit":"hours","slack":"10.00","rounded":false},{"id":"lower:café","text":"café >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"upper:café","text":"café <= 900","priority":null,"unit":"USD","slack":"800.00","rounded":false},{"id":"upper:planning","text":"planning <= 30","priority":null,"unit":"hours","slack":"0.00","rounded":false},{"id":"beds","text":"rooms >= people / 2","priority":null,"unit":"#","slack":"0.50","rounded":false},{"id":"r1","text":"interest >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"speaker","text":"talk","priority":1,"unit":"#","slack":null,"rounded":false}],"dropped":[{"id":"feast","text":"dinner >= 20000","priority":2,"unit":"USD","slack":null,"rounded":false,"got":"6780.50","short_by":"13219.50","blocked_by":["budget:USD"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"13219.50","unit":"USD","expression":"25220"}],"costs":[]}],"explained":true}],"ranges":{"rooms":{"floor":"9","cap":null},"café":{"floor":"100.00","cap":"900.00"},"talk":{"floor":"1","cap":null},"yacht":{"floor":"0","cap":null},"planning":{"floor":"0.00","cap":"30.00"},"dinner":{"floor":"0.00","cap":null},"interest":{"floor":"100.00","cap":null}},"shared":["planning"],"unaffordable":[{"line":"yacht","dimension":"USD","cost":"50000.00","over_by":"37999.50"}],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (13, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"Ana","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (8, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:stale","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:stale","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (12, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (14, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"Ana","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (13, 2, 'hall, band', '{"number":2,"parent":1,"kind":"proposal","author":{"id":"U0BEN","name":"Ben"},"summary":"Hall is $700","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"proposal","author":{"id":"U0BEN","name":"Ben"},"summary":"Hall is $700","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 700","author":"Ben","origin":null,"id":"r1","expression":"hall == 700","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"700.00","band":"200.00"},"spend":{"hall":{"USD":"700.00"},"band":{"USD":"200.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 700","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"700.00","cap":"700.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_rule","rule":{"quote":"hall 700","author":"Ben","origin":null,"id":"r1","expression":"hall == 700","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (9, 1, 'team', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"The sheet as it stood","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"The sheet as it stood","status":"optimal"},"problem":{"title":"team","budgets":[{"quote":"B2:B3","author":"You","origin":null,"dimension":"USD","limit":"3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"2000.00","Travel":"1000.00"},"spend":{"Rent":{"USD":"2000.00"},"Travel":{"USD":"1000.00"}},"budgets":[{"dimension":"USD","limit":"3000.00","used":"3000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":"0.00","rounded":false},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"Rent":{"floor":"2000.00","cap":"2000.00"},"Travel":{"floor":"1000.00","cap":"1000.00"}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (9, 2, 'team', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"Spend at most 80% of $3,000 = $2,400","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"Spend at most 80% of $3,000 = $2,400","status":"optimal"},"problem":{"title":"team","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"80% * 3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"1600.00","Travel":"800.00"},"spend":{"Rent":{"USD":"1600.00"},"Travel":{"USD":"800.00"}},"budgets":[{"dimension":"USD","limit":"2400.00","used":"2400.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 80% * 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"1600.00","short_by":"400.00","blocked_by":["budget:USD","line2"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"800.00","short_by":"200.00","blocked_by":["budget:USD","line1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true}],"ranges":{"Rent":{"floor":"0.00","cap":null},"Travel":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (12, 2, 'hall, band', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"Hall is $450","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"Hall is $450","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 450","author":"You","origin":null,"id":"r1","expression":"hall == 450","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"450.00","band":"450.00"},"spend":{"hall":{"USD":"450.00"},"band":{"USD":"450.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 450","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"450.00","cap":"450.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_rule","rule":{"quote":"hall 450","author":"You","origin":null,"id":"r1","expression":"hall == 450","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (16, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"Ana","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (19, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"Ana","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (20, 1, 'Budget', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $100 over 3 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $100 over 3 lines","status":"optimal"},"problem":{"title":"Budget","budgets":[{"quote":null,"author":null,"origin":"assumed","dimension":"USD","limit":"100"}],"definitions":[],"variables":[{"quote":null,"author":null,"origin":null,"name":"rent","label":"Rent","kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":null,"origin":null,"name":"food","label":"Food","kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":null,"origin":null,"name":"fun","label":"Fun","kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":null,"author":null,"origin":"assumed","id":"r1","expression":"rent >= 40% * total","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"rent":"60.00","food":"20.00","fun":"20.00"},"spend":{"rent":{"USD":"60.00"},"food":{"USD":"20.00"},"fun":{"USD":"20.00"}},"budgets":[{"dimension":"USD","limit":"100.00","used":"100.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"rent >= 40% * total","priority":0,"unit":"USD","slack":"20.00","rounded":false}],"dropped":[],"ranges":{"rent":{"floor":"40.00","cap":null},"food":{"floor":"0.00","cap":null},"fun":{"floor":"0.00","cap":null}},"shared":["rent","food","fun"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');


--
-- Data for Name: standing_rules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.standing_rules VALUES ('slack', 'T0TEAM', 'C0RULES', 1, '{"number":1,"kind":"rule","value":"reserve >= 10% * total","author":{"id":"U0BEN","name":"Ben"},"quote":"always reserve >= 10%"}');
INSERT INTO public.standing_rules VALUES ('slack', 'T0TEAM', 'C0RULES', 2, NULL);
INSERT INTO public.standing_rules VALUES ('slack', 'T0TEAM', 'C0RULES', 3, '{"number":3,"kind":"currency","value":"EUR","author":{"id":"U0BEN","name":"Ben"},"quote":"channel currency EUR"}');


--
-- Name: conversations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.conversations_id_seq', 21, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 38, true);


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 47, true);


--
-- Name: model_calls_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.model_calls_id_seq', 4, true);


--
-- Name: application_versions application_versions_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);


--
-- Name: application_versions application_versions_version_name_key; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);


--
-- Name: dbos_migrations dbos_migrations_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);


--
-- Name: durable_object_state durable_object_state_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);


--
-- Name: event_dispatch_kv event_dispatch_kv_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);


--
-- Name: external_objects external_objects_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);


--
-- Name: notifications notifications_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);


--
-- Name: operation_outputs operation_outputs_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);


--
-- Name: queues queues_name_key; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);


--
-- Name: queues queues_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);


--
-- Name: streams streams_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");


--
-- Name: workflow_events_history workflow_events_history_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);


--
-- Name: workflow_events workflow_events_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);


--
-- Name: workflow_input workflow_input_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);


--
-- Name: workflow_output workflow_output_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);


--
-- Name: workflow_schedules workflow_schedules_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);


--
-- Name: workflow_schedules workflow_schedules_schedule_name_key; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);


--
-- Name: workflow_status workflow_status_pkey; Type: CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: attachments pk_attachments; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT pk_attachments PRIMARY KEY (message_id, place);


--
-- Name: buttons pk_buttons; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.buttons
    ADD CONSTRAINT pk_buttons PRIMARY KEY (token);


--
-- Name: conversations pk_conversations; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT pk_conversations PRIMARY KEY (id);


--
-- Name: events pk_events; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);


--
-- Name: heartbeats pk_heartbeats; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.heartbeats
    ADD CONSTRAINT pk_heartbeats PRIMARY KEY (worker);


--
-- Name: messages pk_messages; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (id);


--
-- Name: model_calls pk_model_calls; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_calls
    ADD CONSTRAINT pk_model_calls PRIMARY KEY (id);


--
-- Name: revisions pk_revisions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (conversation_id, number);


--
-- Name: standing_rules pk_standing_rules; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.standing_rules
    ADD CONSTRAINT pk_standing_rules PRIMARY KEY (platform, workspace, channel, number);


--
-- Name: conversations uq_conversations_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT uq_conversations_key UNIQUE (key);


--
-- Name: messages uq_messages_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT uq_messages_key UNIQUE (key);


--
-- Name: model_calls uq_model_calls_message_id_place; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_calls
    ADD CONSTRAINT uq_model_calls_message_id_place UNIQUE (message_id, place);


--
-- Name: idx_application_versions_owner_timestamp; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);


--
-- Name: idx_application_versions_timestamp; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);


--
-- Name: idx_external_objects_store_created_at; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);


--
-- Name: idx_operation_outputs_completed_at_function_name_v2; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);


--
-- Name: idx_operation_outputs_retention; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);


--
-- Name: idx_workflow_input_retention; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);


--
-- Name: idx_workflow_output_retention; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);


--
-- Name: idx_workflow_status_archive_pending; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);


--
-- Name: idx_workflow_status_attributes; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);


--
-- Name: idx_workflow_status_completed_at; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);


--
-- Name: idx_workflow_status_deadline_v2; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));


--
-- Name: idx_workflow_status_delayed; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);


--
-- Name: idx_workflow_status_failed; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));


--
-- Name: idx_workflow_status_forked_from; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);


--
-- Name: idx_workflow_status_in_flight_v2; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));


--
-- Name: idx_workflow_status_object; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);


--
-- Name: idx_workflow_status_object_id; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);


--
-- Name: idx_workflow_status_parent_workflow_id; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);


--
-- Name: idx_workflow_status_partition_dequeue_v3; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));


--
-- Name: idx_workflow_status_pending; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);


--
-- Name: idx_workflow_status_rate_limited; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);


--
-- Name: idx_workflow_status_schedule_name; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);


--
-- Name: idx_workflow_status_started_at; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);


--
-- Name: idx_workflow_status_suspended; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);


--
-- Name: idx_workflow_topic; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);


--
-- Name: uq_application_versions_owner_version; Type: INDEX; Schema: dbos; Owner: -
--

CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);


--
-- Name: uq_application_versions_unclaimed_version; Type: INDEX; Schema: dbos; Owner: -
--

CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);


--
-- Name: uq_workflow_status_dedup_id; Type: INDEX; Schema: dbos; Owner: -
--

CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);


--
-- Name: workflow_status_created_at_index; Type: INDEX; Schema: dbos; Owner: -
--

CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);


--
-- Name: ix_buttons_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_buttons_conversation_id ON public.buttons USING btree (conversation_id);


--
-- Name: ix_conversations_platform_workspace_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_conversations_platform_workspace_channel ON public.conversations USING btree (platform, workspace, channel);


--
-- Name: ix_conversations_updated_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_conversations_updated_at ON public.conversations USING btree (updated_at);


--
-- Name: ix_events_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_at ON public.events USING btree (at);


--
-- Name: ix_messages_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_messages_conversation_id ON public.messages USING btree (conversation_id);


--
-- Name: ix_messages_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_messages_state ON public.messages USING btree (state);


--
-- Name: ix_model_calls_platform_workspace_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_model_calls_platform_workspace_at ON public.model_calls USING btree (platform, workspace, at);


--
-- Name: notifications dbos_notifications_trigger; Type: TRIGGER; Schema: dbos; Owner: -
--

CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();


--
-- Name: notifications notifications_destination_uuid_fkey; Type: FK CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: streams streams_workflow_uuid_fkey; Type: FK CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: workflow_events_history workflow_events_history_workflow_uuid_fkey; Type: FK CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: workflow_events workflow_events_workflow_uuid_fkey; Type: FK CONSTRAINT; Schema: dbos; Owner: -
--

ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;


--
-- Name: attachments fk_attachments_message_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT fk_attachments_message_id FOREIGN KEY (message_id) REFERENCES public.messages(id) ON DELETE CASCADE;


--
-- Name: buttons fk_buttons_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.buttons
    ADD CONSTRAINT fk_buttons_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;


--
-- Name: messages fk_messages_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;


--
-- Name: revisions fk_revisions_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT fk_revisions_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


