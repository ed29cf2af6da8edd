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

INSERT INTO dbos.application_versions VALUES ('2cf17ca4-8149-4686-8bf8-628bd169b02d', '1', 1798317886866, 1798317886866, 'allot');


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

INSERT INTO dbos.operation_outputs VALUES ('turn-41', 1, 'decide', 'null', NULL, NULL, 1798317908921, 1798317909549, 'portable_json', 'allot', 1798317909568);
INSERT INTO dbos.operation_outputs VALUES ('turn-41', 2, 'deliver', 'null', NULL, NULL, 1798317909571, 1798317909607, 'portable_json', 'allot', 1798317909609);
INSERT INTO dbos.operation_outputs VALUES ('turn-42', 1, 'decide', 'null', NULL, NULL, 1798317909793, 1798317910047, 'portable_json', 'allot', 1798317910052);
INSERT INTO dbos.operation_outputs VALUES ('turn-42', 2, 'deliver', 'null', NULL, NULL, 1798317910064, 1798317910083, 'portable_json', 'allot', 1798317910085);
INSERT INTO dbos.operation_outputs VALUES ('turn-43', 1, 'decide', 'null', NULL, NULL, 1798317910344, 1798317910589, 'portable_json', 'allot', 1798317910590);
INSERT INTO dbos.operation_outputs VALUES ('turn-44', 1, 'decide', 'null', NULL, NULL, 1798317920793, 1798317921014, 'portable_json', 'allot', 1798317921016);


--
-- Data for Name: queues; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.queues VALUES ('a3e0e4dc-90c8-4977-a092-b6db07e4bec2', 'turns-slack', NULL, 2000, NULL, NULL, true, true, 0.25, 1798317886802, 1798317907956, 'allot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('86a842db-aa6b-415e-8787-51e34b461c26', 'turns-web', NULL, 2000, NULL, NULL, true, true, 0.25, 1798317886832, 1798317908047, 'allot', 1, NULL, NULL, NULL);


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

INSERT INTO dbos.workflow_input VALUES ('turn-41', '{"namedArgs":{},"positionalArgs":["web",41]}', 1798317908780);
INSERT INTO dbos.workflow_input VALUES ('turn-42', '{"namedArgs":{},"positionalArgs":["web",42]}', 1798317909693);
INSERT INTO dbos.workflow_input VALUES ('turn-43', '{"namedArgs":{},"positionalArgs":["slack",43]}', 1798317910232);
INSERT INTO dbos.workflow_input VALUES ('turn-44', '{"namedArgs":{},"positionalArgs":["slack",44]}', 1798317920692);
INSERT INTO dbos.workflow_input VALUES ('turn-45', '{"namedArgs":{},"positionalArgs":["slack",45]}', 1798317921251);
INSERT INTO dbos.workflow_input VALUES ('turn-46', '{"namedArgs":{},"positionalArgs":["slack",46]}', 1798317921420);
INSERT INTO dbos.workflow_input VALUES ('turn-47', '{"namedArgs":{},"positionalArgs":["slack",47]}', 1798317931215);


--
-- Data for Name: workflow_output; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.workflow_output VALUES ('turn-41', 'null', NULL, 1798317909642);
INSERT INTO dbos.workflow_output VALUES ('turn-42', 'null', NULL, 1798317910096);


--
-- Data for Name: workflow_schedules; Type: TABLE DATA; Schema: dbos; Owner: -
--



--
-- Data for Name: workflow_status; Type: TABLE DATA; Schema: dbos; Owner: -
--

INSERT INTO dbos.workflow_status VALUES ('turn-41', 'SUCCESS', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-0aa5653ed4cc', 1798317908774, 1798317909642, '1', NULL, NULL, NULL, 1, 'turns-web', NULL, NULL, NULL, 1798317908845, NULL, 41, '3d67763f6d435f6ec48529ca48d794179f236bb2835edd154482293e871af719', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798317909642, 'null', NULL, NULL, false, 'allot', 'b703db63-9b2d-42da-aa98-37c972080ae8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-42', 'SUCCESS', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-0aa5653ed4cc', 1798317909685, 1798317910096, '1', NULL, NULL, NULL, 1, 'turns-web', NULL, NULL, NULL, 1798317909751, NULL, 42, '9b4c17ea52be2516fd58b87c41cb4ca3146c32a59fb7956486112892873d4813', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798317910096, 'null', NULL, NULL, false, 'allot', '149e1e49-95d1-4d68-9f6e-9868145aa7fc', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-43', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-0aa5653ed4cc', 1798317910227, 1798317910297, '1', NULL, NULL, NULL, 1, 'turns-slack', NULL, NULL, NULL, 1798317910297, NULL, 43, 'db5dbb7eef36f7fa09a0ac7a75a924ccbdd5770d78279fb98e93cb76c2529cc1', NULL, 'b89a532d-5195-4f3c-a8f0-09b1db9a79c2', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', 'a6e67aa2-bfaa-4afa-a8bb-3a1f00931211', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-44', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-0aa5653ed4cc', 1798317920687, 1798317920749, '1', NULL, NULL, NULL, 1, 'turns-slack', NULL, NULL, NULL, 1798317920749, NULL, 44, '559896956ea050ab83a38174163639feebfb287873e7d15a7ebbc9ef655d6244', NULL, 'f12c3ae9-8768-4ccd-8939-514974eb909b', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '33601f25-8d3a-484f-877d-f30651217c33', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-45', 'ENQUEUED', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798317921243, 1798317921243, '1', NULL, NULL, NULL, 0, 'turns-slack', NULL, NULL, NULL, NULL, NULL, 45, '559896956ea050ab83a38174163639feebfb287873e7d15a7ebbc9ef655d6244', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '525f7530-4e46-4279-9e07-4aa6335c9efb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-46', 'ENQUEUED', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798317921418, 1798317921418, '1', NULL, NULL, NULL, 0, 'turns-slack', NULL, NULL, NULL, NULL, NULL, 46, '559896956ea050ab83a38174163639feebfb287873e7d15a7ebbc9ef655d6244', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '674d756d-e148-4c94-b3f3-2c1683eb9023', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('turn-47', 'PENDING', 'turn', NULL, NULL, NULL, NULL, NULL, NULL, 'worker-0aa5653ed4cc', 1798317931206, 1798317931283, '1', NULL, NULL, NULL, 1, 'turns-slack', NULL, NULL, NULL, 1798317931283, NULL, 47, '6997bb5ce8477c9a3d72ff3c8217841c9571018edb6936947609ba537c326c18', NULL, '234aa52c-5604-4f53-938b-cf404c459143', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'allot', '1a4eee22-9a67-4431-9305-c85ae897d65a', NULL, NULL, NULL, NULL, NULL);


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

INSERT INTO public.buttons VALUES ('j2rsFZXoy2auGN__0H7jlPXy', 1, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('4UqlGwfSbLPzFquE9wbay7In', 1, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('6DQucpThzPfXUa5hwp7p2mcJ', 1, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('p7jbkD-hyekQp8PxaX_U4-Vk', 1, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('pj1-76-X1z-smmqGm6GvS6SN', 2, 'Raise total by $200', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('8lOKDmBsTAlpMXfbkl6-in0F', 2, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('DGPTbYmu1EcYSUjkr41MW5JS', 2, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('80nLxz0Ny6kFY8d3aLxcT1r1', 2, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('4OI75-GUIF6APfe_zoqFp0Gt', 2, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('f4VHQJgeHbA7GqKrGZbYJD8V', 2, 'Raise total by $200', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('z2WY8JS--XPPDkR6ChlvFbAl', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('1f1J_hNn0x6bcqscBj5TdCzb', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('qxcL-08Z0_GL84HV_CN9Scf4', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('PA9raIyj08ndUu-JbdWJfSl6', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('dTOtSA2ZGph9zmLFw0VXyGRf', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('aZT_IfTZf8NbBauK7pS7UPnB', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('2yx2hpCTykUCQe5irY-20-sA', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('lYwVS_SLcJSXTCtKcw-n-61j', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('k5yqw3rm5RC2A8kTnKHZIWx6', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('DjvzoISTniozx1uLG2ElZEMD', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('enLro9nO1c5WxZI1orggxiRY', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('JqnmuSzXgOrXjk_kYwsK3OJU', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('8jHLM62aBWDXgO6HeBpqDYtY', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('8JnL-93rDmQXxY2jUO4szEmG', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":3}', false);
INSERT INTO public.buttons VALUES ('RwEuKo0Ye-SAfAIiRG8a4cir', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('i_VJ3fxQDePKVAzPWMxoW9uN', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('4TcHpGN-8CqJHsswuCe6KyCD', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('ZWF9yzpnYNtyi_TAlejrwywO', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('yzL8dHJminBA2Y-KGef2zfCP', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":4}', false);
INSERT INTO public.buttons VALUES ('dAIrk_feUk0F31nVxdba76_J', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('jBxLVwlQz7gEPd6e6r_eGHxm', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('BQ-Pt8e4Yq-sYni7etuCeA87', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('xoQKrhqwN7MSuBv9BYod2YAq', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('LNKWT6tBcPMw_dpBJvee_kJO', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":5}', false);
INSERT INTO public.buttons VALUES ('926fJSJy60xSDa7U2aFR1Z2f', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('sLRgOVEpqhm70uMwuiBxwtL-', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('n9Nzp7tU1p9E_RUoO8SPqXNw', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('PEYd24COZ3m6NvOOargeavv9', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('79YsgqURAODuWaGUG9Pyhd_7', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":6}', false);
INSERT INTO public.buttons VALUES ('WTclCTX2jhAm9xQVg3qmtLmb', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('1kjzpaG5-Y7_iC6JJESSiPAe', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('JwiAaAZZDcHD_mQtLWr1G4Wo', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('SBmayQcmBKLocUCD0fLZ57QE', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('r-h5ov_Lzek9we1GQoi98xvL', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":7}', false);
INSERT INTO public.buttons VALUES ('SbxCulHphf6DRul9dh_qvfbV', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('RWUcIOtb9VOi9AiZFHQzSS2D', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('80XpMaJ3yPbRhViarB34FKQc', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('-ufCw4Bvc4tIPCBnAAKDksGZ', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('ZFBUmzqCcHYq61hXrEexy8zd', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":8}', false);
INSERT INTO public.buttons VALUES ('findDAyY_itQUA3y-h2Hv-Ma', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('ehKTn9rORsxIVvHbT4djc20f', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('UGVYEIhcPwWlkGHVUqFuai4r', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('tgiHQIrnzUtvIAnALRGwxgxa', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('A1VThzMC8xBcKCSoDk-NgzFS', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('KvUv42Vo7rJTRi3yikCuwOyp', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('MVCm-P3AVAqT9QzN45WmuLJS', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('uWOXLKjZhkukhhh5_AScNEoJ', 3, 'Redo', '{"intent":{"verb":"restore","direction":"redo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('16aex3tHiYZexQsj84KpXAan', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('CtRr9zPPYp9P0fWbR55II-93', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('13gXSWbc4Bt1RjJ5apacllLv', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9}', false);
INSERT INTO public.buttons VALUES ('SKvVXadn4FHlzV-8b4bUFIFf', 5, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('CaZTy8h-cLM41YIqBa17gXuK', 5, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('PAXrGer2Jlo0pJa7ng1YRg4Z', 5, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('RI21tqiyRbz7pvPLPtw8vOQf', 5, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Kyuos0ipHPr9UAucrZ0Oy8Bt', 6, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('puLqqPEWkfvxpdlUaUHYTHaU', 6, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('rjmpMOWYx6C1lYm1Y4mMFhUg', 6, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('3g3F8uwR0lSjSCPJhWllp0R8', 6, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('RniT8DZvjcOsa_CO8ZSwomvL', 6, 'Erase it', '{"intent":{"verb":"forget","confirmed":true,"what":"here"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('PJUh3Qpht30wIvr7rOae4nlD', 8, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('IUMwOfUhzB2VMwqp-xcA8993', 8, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('YbGwRYDsKwPhRIUge9B_fC6x', 8, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Bz3RcuwOifiAnv7_1mIUWqFa', 8, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('4p0fkckSdg1z6-UYXLOgzanN', 10, 'column B', '{"intent":null,"says":"column B","form":null,"draft":{},"version":0}', false);
INSERT INTO public.buttons VALUES ('YysUQSLSX7aoW9u8oVSfp-rY', 10, 'column C', '{"intent":null,"says":"column C","form":null,"draft":{},"version":0}', false);
INSERT INTO public.buttons VALUES ('FJ_8WFIlR3tK3ktBv4DO5Hez', 12, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('F9NEONqKXntuub_E2Hgvb188', 12, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('0FVJmY553-Tcv1bt8rc6O4RM', 12, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('vJ7RxYbd356c0G2pRqnKs7U3', 12, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('vq-2nMThiDPZWPcmzPuIq2_N', 12, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('d0dpPzJixb2aZo6rSqPjtVf5', 12, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('dkIxR1vXyFEzmFYdFXmAJir_', 12, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('IzfMivPfKm97fhbTl9FCjRVr', 12, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('ZxyTmAqr8iL-mDNI74fMWgK1', 12, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('Hfa0-a2rl5jYjlEbklH4axQa', 13, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('zxElbb7uhPFY3SaSAYMPBeNs', 13, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('rQuc-D5m6PNp7q4c2fUnsyod', 13, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('oa0qnPnSpxhc96z_0i9hin4k', 13, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('xsjTgLPl6jZ5pgv_rJ3Ss2HK', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('a4MG2fLpWR7FbUVtTqNWrZOK', 16, 'Share to channel', '{"intent":{"verb":"share"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('d-1EBC8MCGAQWz7EL4Ouh2nv', 16, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('rqLTEs7vhOeOWPNTvYcVDFHU', 16, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('xG6Ya_ANXvLbleKzTs1XjTEP', 16, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('5Jlz-Zn55n4NR2_H3XnFBg3l', 16, 'Forget', '{"intent":{"verb":"forget","confirmed":false,"what":"here"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('8yUdR8aJHAVqAPBsozYlkV4V', 3, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('-ztL8Qxj_98Ooad7zXjEBZrm', 3, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('NY3nfwfwFWi-IgxPe1GJfywH', 3, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('pgV29AKk1-PTjtA0A6h-5-jh', 3, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('NVZ4OC_KqqyPYUEgJ5dwZhP4', 3, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":10}', false);
INSERT INTO public.buttons VALUES ('xce9T4AXi4ZJx9SkXbAlGlkz', 4, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('RbeAK0rlK1UtiEK6xSWUJ06v', 4, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('0s_nTcfA7MinzYdrhRjeaum9', 4, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('7-ff-sQh-hRzMr9rKsAUffY5', 4, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('cB8b8unaDfmbrjQKL-3hylUR', 4, 'Adopt', '{"intent":{"verb":"adopt","version":2},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('VVw_fpUX9VcmhxREzJ2cHNmy', 5, 'Raise total by $100', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"1000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('nEpBzuo17c5TLVyE_Pl5RKBZ', 5, 'Loosen rule 3 by $100', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r2","expression":"lights == 300"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('k17nZYJtEi9eAwV30PY1FNcF', 5, 'Loosen rule 2 by $100', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r1","expression":"hall == 500"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('P8T4b20iN6gZx6A4gLPC3gsM', 5, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('_31gMAQPTJ41xAhRwQDCWWAB', 5, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('48YVwXD_mu9F-FOik-1YHPoa', 9, 'Raise total by $600', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"3000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('B2zfLq6bADjEvuFcbBE_Lm2R', 9, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('EImhVgl4U0bqSg160uyy_DfN', 9, 'Undo', '{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('uUxZyVyLIiDGQbrCXaqvGklY', 9, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('UvDSlwF98e71OPrNx212Hboe', 9, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('mf8_d2rhZbpBOJxu-ui569ep', 9, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2}', false);
INSERT INTO public.buttons VALUES ('6ES5658fbSpCnebHAXWMiXiN', 11, 'Raise total by $13,219.50', '{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"25220"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('tD4WsaQuGpF_gAzXOjxwVbx3', 11, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('DYn3iVSW58A6iT9R1pYFClGg', 11, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Q1aITDsCzWnEFZKHcqABcEsa', 11, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('eo5UlfzdBoi5xMBoSfbPIz3B', 11, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('BtkFHbArIMxo87KktmgWQh8S', 14, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('BcPe8qBWqirRH9UOqQkvCZ-D', 14, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('edewRppbFJ9UyO7lAPSd1Qnw', 14, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('Y0HT5gbN5CDxrpTpPR0FApn2', 14, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('vBxjChUTSsR5YXAiJHLpTub9', 13, 'Adopt', '{"intent":{"verb":"adopt","version":2},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('1g_yTD7VYlRE_Zi80Zt8C6_9', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('PQMwv5iXcFfICRi6QMZRX3dE', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":2},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('PiGNSD4vsZQr_XTsWEobaH4o', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('OekTGuanXAF3I4KpmHRS56xI', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('JAoMMIIw0p_o4FmCm6oAame3', 15, 'Remove', '{"intent":{"verb":"remove_standing","number":3},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('8R9UNohZvUJfnastlo4gk0j1', 17, 'total 900; hall 600; rest band', '{"intent":null,"says":"total 900; hall 600; rest band","form":null,"draft":{},"version":0}', false);
INSERT INTO public.buttons VALUES ('Wkcq69NKCCq_kyditU76cAE8', 18, 'Add rule', '{"intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('Kmz7cECY-9C-oAacG3O16the', 19, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('v9RFpE5TPnUolz37fuA_ODv1', 19, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('ufmXwhubr9uwpRpym94LEtT8', 19, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('es54itYCTjLtE3DcW7NQfO7V', 19, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('5E7mLlLCHoc1DDS53xu-KeRh', 20, 'Edit', '{"intent":null,"says":null,"form":"edit","draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('oafG4TZnSnw5DLvV849bnDvD', 20, 'Agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('ce-npdwUJnNZmmN1uGoSky_v', 20, 'Chart', '{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1}', false);
INSERT INTO public.buttons VALUES ('ZgUz1ZvPLUkkLm2iZNgLGsB9', 20, 'Export', '{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1}', false);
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
INSERT INTO public.buttons VALUES ('verb-add_standing', 1, 'add_standing', '{"intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10%"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-remove_standing', 1, 'remove_standing', '{"intent":{"verb":"remove_standing","number":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-agree', 1, 'agree', '{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-share', 1, 'share', '{"intent":{"verb":"share"},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-copy_plan', 1, 'copy_plan', '{"intent":{"verb":"copy_plan","plan_id":1},"says":null,"form":null,"draft":{},"version":null}', false);
INSERT INTO public.buttons VALUES ('verb-forget', 1, 'forget', '{"intent":{"verb":"forget","confirmed":true,"what":"here"},"says":null,"form":null,"draft":{},"version":null}', false);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES (1, 'ac511af8bf446ea0b2f1b06b5329d333085b6d055a0284c85b8635e582d5389b', 'web', 'page', 'verbs', 'direct', 'web:verbs', 'You', '{"platform":"web","workspace":"page","channel":"verbs","thread":"verbs","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"team.csv","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":false,"built":[1]}}}', 1, '2026-12-26 20:44:47.36851');
INSERT INTO public.conversations VALUES (2, 'c4aa94cdb59961d19ea7310de4ffdfa426108819ab3e5af4d2d669dfbb973a29', 'web', 'page', 'wish', 'direct', 'web:wish', 'You', '{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:44:50.136589');
INSERT INTO public.conversations VALUES (5, 'fc4d7e4677e6f0e46ff9e1b7832db6b9c6876676e6e235e68d1e93bb08ae36a3', 'web', 'page', 'impossible', 'direct', 'web:impossible', 'You', '{"platform":"web","workspace":"page","channel":"impossible","thread":"impossible","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":2,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 2, '2026-12-26 20:44:55.02905');
INSERT INTO public.conversations VALUES (3, '4d625a37f681e2b9a8dfbf1bf875558875dca0283ef9d03dc2a435c1d1d5fa4c', 'web', 'page', 'edits', 'direct', 'web:edits', 'You', '{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":9,"redo":[10],"agreed":null,"agreed_by":null,"memo":{}}', 9, '2026-12-26 20:44:54.161474');
INSERT INTO public.conversations VALUES (4, 'b7d364cf624afac2a37dbddab29d8abd5f55cb120405520e0786f9a76c40cc97', 'web', 'page', 'what-if', 'direct', 'web:what-if', 'You', '{"platform":"web","workspace":"page","channel":"what-if","thread":"what-if","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"offered":2}}', 1, '2026-12-26 20:44:54.76894');
INSERT INTO public.conversations VALUES (6, '2da6bb776543d26eff4625e7faee0ae415d06d9ea13a94b55ba98f13d208b354', 'web', 'page', 'confirming', 'direct', 'web:confirming', 'You', '{"platform":"web","workspace":"page","channel":"confirming","thread":"confirming","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"awaited":{"person":"web:confirming","intent":{"verb":"forget","confirmed":true,"what":"here"}}}}', 1, '2026-12-26 20:44:55.211843');
INSERT INTO public.conversations VALUES (7, 'cf860986e902e08cb37a2f45c42375aa28e612e3b29d3f3e4e39db1ba3ec956d', 'web', 'page', 'no-total', 'direct', 'web:no-total', 'You', '{"platform":"web","workspace":"page","channel":"no-total","thread":"no-total","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, NULL, NULL, '2026-12-26 20:44:55.301962');
INSERT INTO public.conversations VALUES (8, '9f414a0a86640392213ed14049b4a99bc8b8b561b2d3251dd666b6e8f0cec6c1', 'web', 'page', 'stale', 'direct', 'web:stale', 'You', '{"platform":"web","workspace":"page","channel":"stale","thread":"stale","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:44:55.398898');
INSERT INTO public.conversations VALUES (9, 'd6598a45a141c3612838cffb24a8b5ba785fca9b97da6019ff2846efab12743e', 'web', 'page', 'sheet', 'direct', 'web:sheet', 'You', '{"platform":"web","workspace":"page","channel":"sheet","thread":"sheet","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":2,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"team.csv","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"total":"80%","row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":false,"built":[1,2]}}}', 2, '2026-12-26 20:44:55.483808');
INSERT INTO public.conversations VALUES (10, 'f71fe2538e80c9426b66a0eef4122ce398685f671b665980fd2cf6eac2038b20', 'web', 'page', 'sheet-question', 'direct', 'web:sheet-question', 'You', '{"platform":"web","workspace":"page","channel":"sheet-question","thread":"sheet-question","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":null,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"years.csv","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":true,"built":[]}}}', NULL, '2026-12-26 20:44:55.587084');
INSERT INTO public.conversations VALUES (11, '78df34f0459be04cbeda00730414d4d0fc311817c0ddf07226e5a5b9bcb29010', 'web', 'page', 'offsite', 'direct', 'web:offsite', 'You', '{"platform":"web","workspace":"page","channel":"offsite","thread":"offsite","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{"sheet":{"name":"offsite.json","sender":"You","layout":"","mapping":{"columns":[],"use":[],"skip_rows":[],"keep_rows":[],"row_rules":[],"rules":[],"budgets":[],"definitions":[],"assumptions":[]},"rules":"","asking":false,"built":[1]}}}', 1, '2026-12-26 20:44:55.666686');
INSERT INTO public.conversations VALUES (14, 'db5dbb7eef36f7fa09a0ac7a75a924ccbdd5770d78279fb98e93cb76c2529cc1', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000012","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798317870.000012"}}', 'https://example.slack.com/archives/C0BUDGET/p1798317870000012', NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:45:10.219912');
INSERT INTO public.conversations VALUES (12, 'a64612465e41547e1e130891e7c29dd5450ef08c5f3d931fdac7527f8d2cad15', 'web', 'api', 'api', 'direct', 'web:api', 'You', '{"platform":"web","workspace":"api","channel":"api","thread":"api","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":2,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 2, '2026-12-26 20:44:55.865149');
INSERT INTO public.conversations VALUES (13, '7a340e49840b40375d642ed0e80df8224204475cf783c1f7938f4594ecbd6bac', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000001","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798317870.000001"}}', 'https://example.slack.com/archives/C0BUDGET/p1798317870000001', NULL, '{"current":1,"redo":[],"agreed":1,"agreed_by":{"id":"U0ANA","name":"Ana"},"memo":{"offered":2}}', 1, '2026-12-26 20:44:56.279544');
INSERT INTO public.conversations VALUES (15, 'd335d0dd6251eee5baf98fedf375c46dc29900994bd6c2eac56009fc3fafe3c6', 'slack', 'T0TEAM', 'C0RULES', 'channel', 'U0BEN', 'Ben', '{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798317870.000045","audience":"channel","in_channel":true,"route":{"user":"U0BEN","message":"1798317870.000045"}}', 'https://example.slack.com/archives/C0RULES/p1798317870000045', NULL, NULL, NULL, '2026-12-26 20:44:56.662172');
INSERT INTO public.conversations VALUES (16, '0a0061732f7671bd45e3946f1c17efa3688d5feb2a591a18a90b846afe2c6b7d', 'slack', 'T0TEAM', 'C0BUDGET', 'asker', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"command:5c45c17672578baff613f6d724e634006b6eb577b1f8a2027c52b25f055deff6","audience":"asker","in_channel":true,"route":{"user":"U0ANA","announced":"yes"}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:44:56.761601');
INSERT INTO public.conversations VALUES (17, '3d67763f6d435f6ec48529ca48d794179f236bb2835edd154482293e871af719', 'web', 'page', 'suggested', 'direct', 'web:suggested', 'You', '{"platform":"web","workspace":"page","channel":"suggested","thread":"suggested","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, NULL, NULL, '2026-12-26 20:45:08.747744');
INSERT INTO public.conversations VALUES (18, '9b4c17ea52be2516fd58b87c41cb4ca3146c32a59fb7956486112892873d4813', 'web', 'page', 'confirming-rule', 'direct', 'web:confirming-rule', 'You', '{"platform":"web","workspace":"page","channel":"confirming-rule","thread":"confirming-rule","audience":"direct","in_channel":true,"route":{}}', NULL, NULL, '{"current":null,"redo":[],"agreed":null,"agreed_by":null,"memo":{"awaited":{"person":"web:confirming-rule","intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"}}}}', NULL, '2026-12-26 20:45:09.679715');
INSERT INTO public.conversations VALUES (19, 'none:3a3653d47d481257fab714b260532324', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', NULL, NULL, 'Showed v1 (plan): $900 allocated of $900', '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:45:10.547908');
INSERT INTO public.conversations VALUES (20, '559896956ea050ab83a38174163639feebfb287873e7d15a7ebbc9ef655d6244', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000099","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798317870.000099"}}', NULL, NULL, '{"current":1,"redo":[],"agreed":null,"agreed_by":null,"memo":{}}', 1, '2026-12-26 20:45:21.388568');
INSERT INTO public.conversations VALUES (21, '6997bb5ce8477c9a3d72ff3c8217841c9571018edb6936947609ba537c326c18', 'slack', 'T0TEAM', 'C0BUDGET', 'channel', 'U0ANA', 'Ana', '{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000121","audience":"channel","in_channel":true,"route":{"user":"U0ANA","message":"1798317870.000121"}}', NULL, NULL, NULL, NULL, '2026-12-26 20:45:31.199734');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (1, '2026-12-26 20:44:48.595494', 'PLAN_SOLVED', 'web', 'page', 'verbs', 'web:verbs', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 2, "dropped": 0, "conflict": []}', 1, 1);
INSERT INTO public.events VALUES (2, '2026-12-26 20:44:49.031993', 'PLAN_SOLVED', 'web', 'page', 'wish', 'web:wish', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 1, "conflict": []}', 2, 2);
INSERT INTO public.events VALUES (3, '2026-12-26 20:44:50.613935', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 3, 7);
INSERT INTO public.events VALUES (4, '2026-12-26 20:44:50.963598', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 2, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 3, 8);
INSERT INTO public.events VALUES (5, '2026-12-26 20:44:51.307504', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 3, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 3, 9);
INSERT INTO public.events VALUES (6, '2026-12-26 20:44:51.690428', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 4, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 0, "dropped": 0, "conflict": []}', 3, 10);
INSERT INTO public.events VALUES (7, '2026-12-26 20:44:51.996065', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 5, "version_kind": "plan", "status": "optimal", "lines": 4, "kept": 0, "dropped": 0, "conflict": []}', 3, 11);
INSERT INTO public.events VALUES (8, '2026-12-26 20:44:52.317385', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 6, "version_kind": "plan", "status": "optimal", "lines": 4, "kept": 0, "dropped": 0, "conflict": []}', 3, 12);
INSERT INTO public.events VALUES (9, '2026-12-26 20:44:52.596676', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 7, "version_kind": "plan", "status": "optimal", "lines": 4, "kept": 1, "dropped": 0, "conflict": []}', 3, 13);
INSERT INTO public.events VALUES (10, '2026-12-26 20:44:52.942683', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 8, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 3, 14);
INSERT INTO public.events VALUES (11, '2026-12-26 20:44:53.301006', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 9, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 3, 15);
INSERT INTO public.events VALUES (12, '2026-12-26 20:44:53.684545', 'PLAN_SOLVED', 'web', 'page', 'edits', 'web:edits', '{"version": 10, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 3, 16);
INSERT INTO public.events VALUES (13, '2026-12-26 20:44:54.01972', 'VERSION_RESTORED', 'web', 'page', 'edits', 'web:edits', '{"version": 9, "left": 10}', 3, 17);
INSERT INTO public.events VALUES (14, '2026-12-26 20:44:54.70465', 'PLAN_SOLVED', 'web', 'page', 'what-if', 'web:what-if', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 4, 19);
INSERT INTO public.events VALUES (15, '2026-12-26 20:44:54.850403', 'PLAN_SOLVED', 'web', 'page', 'what-if', 'web:what-if', '{"version": 2, "version_kind": "what_if", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 4, 20);
INSERT INTO public.events VALUES (16, '2026-12-26 20:44:54.98409', 'PLAN_SOLVED', 'web', 'page', 'impossible', 'web:impossible', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 5, 21);
INSERT INTO public.events VALUES (17, '2026-12-26 20:44:55.084828', 'CONSTRAINTS_INFEASIBLE', 'web', 'page', 'impossible', 'web:impossible', '{"version": 2, "version_kind": "plan", "status": "infeasible", "lines": 3, "kept": 0, "dropped": 0, "conflict": [1, 2, 3]}', 5, 22);
INSERT INTO public.events VALUES (18, '2026-12-26 20:44:55.171763', 'PLAN_SOLVED', 'web', 'page', 'confirming', 'web:confirming', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 6, 23);
INSERT INTO public.events VALUES (19, '2026-12-26 20:44:55.367681', 'QUESTION_ASKED', 'web', 'page', 'no-total', 'web:no-total', '{}', 7, 25);
INSERT INTO public.events VALUES (20, '2026-12-26 20:44:55.450696', 'PLAN_SOLVED', 'web', 'page', 'stale', 'web:stale', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 8, 26);
INSERT INTO public.events VALUES (21, '2026-12-26 20:44:55.551375', 'PLAN_SOLVED', 'web', 'page', 'sheet', 'web:sheet', '{"version": 2, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 2, "conflict": []}', 9, 27);
INSERT INTO public.events VALUES (22, '2026-12-26 20:44:55.632178', 'QUESTION_ASKED', 'web', 'page', 'sheet-question', 'web:sheet-question', '{}', 10, 28);
INSERT INTO public.events VALUES (23, '2026-12-26 20:44:55.734329', 'PLAN_SOLVED', 'web', 'page', 'offsite', 'web:offsite', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 7, "kept": 1, "dropped": 1, "conflict": []}', 11, 29);
INSERT INTO public.events VALUES (24, '2026-12-26 20:44:55.82706', 'PLAN_SOLVED', 'web', 'api', 'api', 'web:api', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 12, 30);
INSERT INTO public.events VALUES (25, '2026-12-26 20:44:55.931389', 'PLAN_SOLVED', 'web', 'api', 'api', 'web:api', '{"version": 2, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 12, 31);
INSERT INTO public.events VALUES (26, '2026-12-26 20:44:56.032433', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 13, 32);
INSERT INTO public.events VALUES (27, '2026-12-26 20:44:56.142517', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 14, 33);
INSERT INTO public.events VALUES (28, '2026-12-26 20:44:56.24825', 'VERSION_AGREED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1}', 13, 34);
INSERT INTO public.events VALUES (29, '2026-12-26 20:44:56.338836', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0BEN', '{"version": 2, "version_kind": "proposal", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 13, 35);
INSERT INTO public.events VALUES (30, '2026-12-26 20:44:56.426165', 'STANDING_RULE_ADDED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 1, "what": "rule"}', 15, 36);
INSERT INTO public.events VALUES (31, '2026-12-26 20:44:56.51903', 'STANDING_RULE_ADDED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 2, "what": "locale"}', 15, 37);
INSERT INTO public.events VALUES (32, '2026-12-26 20:44:56.615192', 'STANDING_RULE_REMOVED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 2, "what": "locale"}', 15, 38);
INSERT INTO public.events VALUES (33, '2026-12-26 20:44:56.713556', 'STANDING_RULE_ADDED', 'slack', 'T0TEAM', 'C0RULES', 'U0BEN', '{"number": 3, "what": "currency"}', 15, 39);
INSERT INTO public.events VALUES (34, '2026-12-26 20:44:56.879908', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 16, 40);
INSERT INTO public.events VALUES (35, '2026-12-26 20:45:09.514333', 'QUESTION_ASKED', 'web', 'page', 'suggested', 'web:suggested', '{}', 17, 41);
INSERT INTO public.events VALUES (36, '2026-12-26 20:45:10.54369', 'PLAN_COPIED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"plan": 13}', 14, 43);
INSERT INTO public.events VALUES (37, '2026-12-26 20:45:10.557054', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 2, "kept": 0, "dropped": 0, "conflict": []}', 19, 43);
INSERT INTO public.events VALUES (38, '2026-12-26 20:45:20.987698', 'PLAN_SOLVED', 'slack', 'T0TEAM', 'C0BUDGET', 'U0ANA', '{"version": 1, "version_kind": "plan", "status": "optimal", "lines": 3, "kept": 1, "dropped": 0, "conflict": []}', 20, 44);


--
-- Data for Name: heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.heartbeats VALUES ('worker-0aa5653ed4cc', '2026-12-26 20:45:30.455975');


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES (1, '4aa8c66c0de16100730debe7a25d9ad689c86b84c4ce722f8a33be24734ab32a', 1, 'web', 'verbs/verbs/2347271196454ce4a8e9cb099e40eabd', 'message', '', 'web:verbs', 'You', '', '{"id":"verbs/verbs/2347271196454ce4a8e9cb099e40eabd","address":{"platform":"web","workspace":"page","channel":"verbs","thread":"verbs","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:verbs","name":"You"},"kind":"message","text":"","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"team · v1","summary":"$3,000 allocated of $3,000","paragraphs":["Read 2 rows from team.csv, adding up to $3,000. It has no total of its own to check against. No row was skipped."],"rows":[{"label":"Rent","figure":"$2,000","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Travel","figure":"$1,000","share":"33%","bar":0.5,"note":"","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $3,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Rent is $2,000","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]},{"text":"Travel is $1,000","number":3,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":[],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"j2rsFZXoy2auGN__0H7jlPXy"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"4UqlGwfSbLPzFquE9wbay7In"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"6DQucpThzPfXUa5hwp7p2mcJ"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"p7jbkD-hyekQp8PxaX_U4-Vk"}],"files":[]},"private":false,"problem":{"title":"team","budgets":[{"quote":"B2:B3","author":"You","origin":null,"dimension":"USD","limit":"3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"2000.00","Travel":"1000.00"},"spend":{"Rent":{"USD":"2000.00"},"Travel":{"USD":"1000.00"}},"budgets":[{"dimension":"USD","limit":"3000.00","used":"3000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":"0.00","rounded":false},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"Rent":{"floor":"2000.00","cap":"2000.00"},"Travel":{"floor":"1000.00","cap":"1000.00"}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":2,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $3,000 allocated of $3,000', '2026-12-26 20:44:47.358263');
INSERT INTO public.messages VALUES (3, '29dbcfc4a69c0988a6923c1192039094a5e0e221377e85cbb5a034aaaf7d972c', 2, 'web', 'wish/wish/92fa3f7f450941b987b5672bcdf654fd', 'message', '', 'web:wish', 'You', 'why', '{"id":"wish/wish/92fa3f7f450941b987b5672bcdf654fd","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"why","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"Why wishes were dropped","summary":"","paragraphs":[],"rows":[],"sections":[{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Savings at least $3,000","number":3,"note":"priority 1 · got $2,800, $200 short","details":["The total is used up by rule 2. $200 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $200","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"f4VHQJgeHbA7GqKrGZbYJD8V"}]}],"note":""}],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Why wishes were dropped Dropped soft constraints', '2026-12-26 20:44:49.156808');
INSERT INTO public.messages VALUES (2, '2240d6eecff7e8236f0899b9cc38796d28c2e46ee60401035da376ffaf76ae23', 2, 'web', 'wish/wish/c02127af873046b397c5aa2681aa9d8b', 'message', '', 'web:wish', 'You', 'total 5000; rent 2200; want savings >= 3000', '{"id":"wish/wish/c02127af873046b397c5aa2681aa9d8b","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"total 5000; rent 2200; want savings >= 3000","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$5,000 allocated of $5,000","paragraphs":[],"rows":[{"label":"Rent","figure":"$2,200","share":"44%","bar":0.7857142857142857,"note":"","role":"line"},{"label":"Savings","figure":"$2,800","share":"56%","bar":1.0,"note":"","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $5,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Rent is $2,200","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Savings at least $3,000","number":3,"note":"priority 1 · got $2,800, $200 short","details":["The total is used up by rule 2. $200 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $200","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"5200"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"pj1-76-X1z-smmqGm6GvS6SN"}]}],"note":""}],"footnotes":[],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"8lOKDmBsTAlpMXfbkl6-in0F"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"DGPTbYmu1EcYSUjkr41MW5JS"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"80nLxz0Ny6kFY8d3aLxcT1r1"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"4OI75-GUIF6APfe_zoqFp0Gt"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 5000","author":"You","origin":null,"dimension":"USD","limit":"5000"}],"definitions":[],"variables":[{"quote":"rent 2200","author":"You","origin":null,"name":"rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"want savings >= 3000","author":"You","origin":null,"name":"savings","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"rent 2200","author":"You","origin":null,"id":"r1","expression":"rent == 2200","constraint_type":"hard","priority":0,"description":null},{"quote":"want savings >= 3000","author":"You","origin":null,"id":"r2","expression":"savings >= 3000","constraint_type":"soft","priority":1,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"optimal","values":{"rent":"2200.00","savings":"2800.00"},"spend":{"rent":{"USD":"2200.00"},"savings":{"USD":"2800.00"}},"budgets":[{"dimension":"USD","limit":"5000.00","used":"5000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 5000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"rent == 2200","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"r2","text":"savings >= 3000","priority":1,"unit":"USD","slack":null,"rounded":false,"got":"2800.00","short_by":"200.00","blocked_by":["budget:USD","r1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"200.00","unit":"USD","expression":"5200"}],"costs":[]}],"explained":true}],"ranges":{"rent":{"floor":"2200.00","cap":"2200.00"},"savings":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":1,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $5,000 allocated of $5,000 · 1 wish dropped', '2026-12-26 20:44:48.736152');
INSERT INTO public.messages VALUES (9, '2352354e3a6be8d11237138af4dc87b1ae88cf44a3eeae4c68c8850667494128', 3, 'web', 'edits/edits/88b392dc63aa4c9d9e93e43473a904ae', 'message', '', 'web:edits', 'You', 'let guests = 20', '{"id":"edits/edits/88b392dc63aa4c9d9e93e43473a904ae","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"let guests = 20","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v3","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.6666666666666666,"note":"takes the rest","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Guests = 20","number":null,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":3},"style":"plain","token":"DjvzoISTniozx1uLG2ElZEMD"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"enLro9nO1c5WxZI1orggxiRY"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"JqnmuSzXgOrXjk_kYwsK3OJU"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"8jHLM62aBWDXgO6HeBpqDYtY"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":3},"style":"plain","token":"8JnL-93rDmQXxY2jUO4szEmG"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"400.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"400.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":3,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v3 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:51.090849');
INSERT INTO public.messages VALUES (8, '2ac6c231eca367a5be6230f26aa70765153ddeee2d16b273f7e916e047259995', 3, 'web', 'edits/edits/15b70a20ff734d37b62d215cdbfb5be7', 'message', '', 'web:edits', 'You', 'total 1000', '{"id":"edits/edits/15b70a20ff734d37b62d215cdbfb5be7","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"total 1000","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v2","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.6666666666666666,"note":"takes the rest · was $300","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spend at most $1,000","number":1,"note":"","details":["Was: Spend at most $900"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"dTOtSA2ZGph9zmLFw0VXyGRf"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"aZT_IfTZf8NbBauK7pS7UPnB"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"2yx2hpCTykUCQe5irY-20-sA"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"lYwVS_SLcJSXTCtKcw-n-61j"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"k5yqw3rm5RC2A8kTnKHZIWx6"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"400.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"400.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:50.711024');
INSERT INTO public.messages VALUES (15, '41214224f42604e212ff84ee42230edbc4bbbd02f655c5381f96f442a47a5e9b', 3, 'web', 'edits/edits/754e0adabba841f4a1fae577db4e9b38', 'message', '', 'web:edits', 'You', 'title: Party', '{"id":"edits/edits/754e0adabba841f4a1fae577db4e9b38","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"title: Party","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Party · v9","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.8,"note":"takes the rest","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Title: Party","number":null,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":9},"style":"plain","token":"findDAyY_itQUA3y-h2Hv-Ma"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"ehKTn9rORsxIVvHbT4djc20f"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"UGVYEIhcPwWlkGHVUqFuai4r"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"tgiHQIrnzUtvIAnALRGwxgxa"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"A1VThzMC8xBcKCSoDk-NgzFS"}],"files":[]},"private":false,"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":9,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v9 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:53.083901');
INSERT INTO public.messages VALUES (14, '800bcce4fc4e5d576af2255021d197e5be9b187fe68b1fb3860227e1302d69f0', 3, 'web', 'edits/edits/57ccfa4e8dfc42faa93a1cc630117aec', 'message', '', 'web:edits', 'You', 'remove spare', '{"id":"edits/edits/57ccfa4e8dfc42faa93a1cc630117aec","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"remove spare","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v8","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.8,"note":"takes the rest · was $390","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spare is $10","number":4,"note":"removed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":8},"style":"plain","token":"SbxCulHphf6DRul9dh_qvfbV"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"RWUcIOtb9VOi9AiZFHQzSS2D"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"80XpMaJ3yPbRhViarB34FKQc"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"-ufCw4Bvc4tIPCBnAAKDksGZ"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":8},"style":"plain","token":"ZFBUmzqCcHYq61hXrEexy8zd"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":8,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v8 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:52.712015');
INSERT INTO public.messages VALUES (16, 'e376abfa83cd5bc980e9fd626e92a1dfdb3c3b9628f59739cd7d1a248d0f0252', 3, 'web', 'edits/edits/76ef96b051224d3b9097a958dac68220', 'message', '', 'web:edits', 'You', 'drop 3', '{"id":"edits/edits/76ef96b051224d3b9097a958dac68220","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"drop 3","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Party · v10","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$500","share":"50%","bar":1.0,"note":"takes the rest · was $400","role":"line"},{"label":"Cake","figure":"$0","share":"0%","bar":0.0,"note":"was $100","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"removed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":10},"style":"plain","token":"8yUdR8aJHAVqAPBsozYlkV4V"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"-ztL8Qxj_98Ooad7zXjEBZrm"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"NY3nfwfwFWi-IgxPe1GJfywH"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"pgV29AKk1-PTjtA0A6h-5-jh"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":10},"style":"plain","token":"NVZ4OC_KqqyPYUEgJ5dwZhP4"}],"files":[]},"private":false,"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"500.00","cake":"0.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"500.00"},"cake":{"USD":"0.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":10,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v10 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:53.444027');
INSERT INTO public.messages VALUES (17, '4a86c8874af8ace5598548e7d3adbeae2fc8ce5c018eae58e08ec9f5e59420c4', 3, 'web', 'edits/edits/547f89a24b7342c49c44ca46f672b161', 'message', '', 'web:edits', 'You', 'undo', '{"id":"edits/edits/547f89a24b7342c49c44ca46f672b161","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"undo","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Party · v9","summary":"$1,000 allocated of $1,000","paragraphs":["You went back from v10 to v9."],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$400","share":"40%","bar":0.8,"note":"takes the rest · was $500","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"was $0","role":"line"}],"sections":[{"kind":"changes","title":"What changed","items":[{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":9},"style":"plain","token":"KvUv42Vo7rJTRi3yikCuwOyp"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"MVCm-P3AVAqT9QzN45WmuLJS"},{"label":"Redo","action":{"intent":{"verb":"restore","direction":"redo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"uWOXLKjZhkukhhh5_AScNEoJ"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"16aex3tHiYZexQsj84KpXAan"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"CtRr9zPPYp9P0fWbR55II-93"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":9},"style":"plain","token":"13gXSWbc4Bt1RjJ5apacllLv"}],"files":[]},"private":false,"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"VERSION_RESTORED","details":{"version":9,"left":10}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v9 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:53.784235');
INSERT INTO public.messages VALUES (4, '59adf9efb7244ce4e4a323fc60181a2fba562128e2e2f45035834837c569b3d5', 2, 'web', 'wish/wish/b80221fd9168449cba2d3da883b3d37b', 'message', '', 'web:wish', 'You', 'how high could savings go', '{"id":"wish/wish/b80221fd9168449cba2d3da883b3d37b","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"how high could savings go","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"How high Savings could go","summary":"$2,800","paragraphs":["Savings could go as high as $2,800, with the wishes served first. That is where it is now. Giving up wishes would not take it further."],"rows":[],"sections":[],"footnotes":["The plan has not changed."],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'How high Savings could go $2,800 Savings could go as high as $2,800, with the wishes served first. That is where it is now. Giving up wishes would not take it further.', '2026-12-26 20:44:49.543979');
INSERT INTO public.messages VALUES (5, 'c4495e59bef1879b5ae2b5949b1232b5c7deaac5a866146167d4db35cfd58a0c', 2, 'web', 'wish/wish/6122e897299e44ffbab51b609c95e283', 'message', '', 'web:wish', 'You', 'export csv', '{"id":"wish/wish/6122e897299e44ffbab51b609c95e283","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"export csv","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"","summary":"","paragraphs":["Here is v1."],"rows":[],"sections":[],"footnotes":[],"buttons":[],"files":[{"name":"budget-plan.csv","media_type":"text/csv","data":"77u_TmFtZSxHcm91cCxBbW91bnQgKFVTRCksUXVhbnRpdHksS2luZCxOb3RlLElkDQpSZW50LCwyMjAwLjAwLCxhbW91bnQsLHJlbnQNClNhdmluZ3MsLDI4MDAuMDAsLGFtb3VudCwsc2F2aW5ncw0KVW5hbGxvY2F0ZWQsLDAuMDAsLHVuYWxsb2NhdGVkLCwNCg==","alt_text":""}]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Here is v1.', '2026-12-26 20:44:49.789622');
INSERT INTO public.messages VALUES (7, '9be2ba5cc8c3d8daa89e1cfdd6422ab6f3ddfae7b0ab54c9eeeccab3352161ba', 3, 'web', 'edits/edits/3d2336e2a38b42dca7809a18c92f2b3a', 'message', '', 'web:edits', 'You', 'total 900; hall 600; rest band', '{"id":"edits/edits/3d2336e2a38b42dca7809a18c92f2b3a","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"z2WY8JS--XPPDkR6ChlvFbAl"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"1f1J_hNn0x6bcqscBj5TdCzb"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"qxcL-08Z0_GL84HV_CN9Scf4"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"PA9raIyj08ndUu-JbdWJfSl6"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:50.416057');
INSERT INTO public.messages VALUES (6, '6c3f62bf910203f51e0e3f3380751b12bc76ec0b58751c53cb07986ee0153554', 2, 'web', 'wish/wish/5b2d3220a8a1482f81de45e21fce5751', 'message', '', 'web:wish', 'You', 'versions', '{"id":"wish/wish/5b2d3220a8a1482f81de45e21fce5751","address":{"platform":"web","workspace":"page","channel":"wish","thread":"wish","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:wish","name":"You"},"kind":"message","text":"versions","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"","summary":"","paragraphs":[],"rows":[],"sections":[{"kind":"list","title":"Versions, newest first","items":[{"text":"v1: New budget: $5,000 over 2 lines","number":null,"note":"You · current","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Say back to v1 to return to one, or compare v1 to set it beside the plan."],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Versions, newest first', '2026-12-26 20:44:50.128571');
INSERT INTO public.messages VALUES (11, '5eed56128ee6d6b5aed0cd60537e1bed9baaaccff72c478bb1750daa2b18803b', 3, 'web', 'edits/edits/b3623b1f9c904fa7969dc4123706bd15', 'message', '', 'web:edits', 'You', 'add spare 10', '{"id":"edits/edits/b3623b1f9c904fa7969dc4123706bd15","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"add spare 10","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v5","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$290","share":"29%","bar":0.48333333333333334,"note":"takes the rest · was $300","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.16666666666666666,"note":"","role":"line"},{"label":"Spare","figure":"$10","share":"1%","bar":0.016666666666666666,"note":"new","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spare is $10","number":4,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Spare is $10","number":4,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":5},"style":"plain","token":"dAIrk_feUk0F31nVxdba76_J"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"jBxLVwlQz7gEPd6e6r_eGHxm"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"BQ-Pt8e4Yq-sYni7etuCeA87"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"xoQKrhqwN7MSuBv9BYod2YAq"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":5},"style":"plain","token":"LNKWT6tBcPMw_dpBJvee_kJO"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"290.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"290.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":5,"version_kind":"plan","status":"optimal","lines":4,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v5 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:51.784155');
INSERT INTO public.messages VALUES (10, 'e1c67a80af7dde11d863af9830d1603b81588ef1e41b61e8f32f00a36e9ffd58', 3, 'web', 'edits/edits/9626efd4176f44e7880ecc314225424b', 'message', '', 'web:edits', 'You', 'add cake 5 * guests', '{"id":"edits/edits/9626efd4176f44e7880ecc314225424b","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"add cake 5 * guests","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v4","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"60%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"30%","bar":0.5,"note":"takes the rest · was $400","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.16666666666666666,"note":"new","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":4},"style":"plain","token":"RwEuKo0Ye-SAfAIiRG8a4cir"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"i_VJ3fxQDePKVAzPWMxoW9uN"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"4TcHpGN-8CqJHsswuCe6KyCD"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"ZWF9yzpnYNtyi_TAlejrwywO"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":4},"style":"plain","token":"yzL8dHJminBA2Y-KGef2zfCP"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00","cake":"100.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":4,"version_kind":"plan","status":"optimal","lines":3,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v4 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:51.489622');
INSERT INTO public.messages VALUES (12, '7f47f9c7e608a5805092e84c159d67787b35dec32326b344b128a624ce89ff07', 3, 'web', 'edits/edits/96efb24311334c08aea0a66d967bf68b', 'message', '', 'web:edits', 'You', 'hall 500', '{"id":"edits/edits/96efb24311334c08aea0a66d967bf68b","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"hall 500","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v6","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"was $600","role":"line"},{"label":"Band","figure":"$390","share":"39%","bar":0.78,"note":"takes the rest · was $290","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"},{"label":"Spare","figure":"$10","share":"1%","bar":0.02,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Hall is $500","number":2,"note":"","details":["Was: Hall is $600"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $500","number":2,"note":"","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Spare is $10","number":4,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":6},"style":"plain","token":"926fJSJy60xSDa7U2aFR1Z2f"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"sLRgOVEpqhm70uMwuiBxwtL-"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"n9Nzp7tU1p9E_RUoO8SPqXNw"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"PEYd24COZ3m6NvOOargeavv9"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":6},"style":"plain","token":"79YsgqURAODuWaGUG9Pyhd_7"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"hard","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":6,"version_kind":"plan","status":"optimal","lines":4,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v6 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:52.116539');
INSERT INTO public.messages VALUES (13, 'cca29ec299079c203b307939e5f38371758a4d1bc5d24d2f020f3fa67f881c46', 3, 'web', 'edits/edits/a7d5d2b201124e169154b60cbc7e1ca7', 'message', '', 'web:edits', 'You', 'make 2 soft', '{"id":"edits/edits/a7d5d2b201124e169154b60cbc7e1ca7","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"make 2 soft","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v7","summary":"$1,000 allocated of $1,000","paragraphs":[],"rows":[{"label":"Hall","figure":"$500","share":"50%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$390","share":"39%","bar":0.78,"note":"takes the rest","role":"line"},{"label":"Cake","figure":"$100","share":"10%","bar":0.2,"note":"","role":"line"},{"label":"Spare","figure":"$10","share":"1%","bar":0.02,"note":"","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Hall is $500 (priority 0)","number":2,"note":"","details":["Was: Hall is $500 (hard)"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,000","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Spare is $10","number":4,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Hall is $500","number":2,"note":"priority 0","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"},{"kind":"list","title":"Definitions","items":[{"text":"Guests = 20","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":7},"style":"plain","token":"WTclCTX2jhAm9xQVg3qmtLmb"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"1kjzpaG5-Y7_iC6JJESSiPAe"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"JwiAaAZZDcHD_mQtLWr1G4Wo"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"SBmayQcmBKLocUCD0fLZ57QE"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":7},"style":"plain","token":"r-h5ov_Lzek9we1GQoi98xvL"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":7,"version_kind":"plan","status":"optimal","lines":4,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v7 (plan): $1,000 allocated of $1,000', '2026-12-26 20:44:52.399969');
INSERT INTO public.messages VALUES (18, '0cd8de8e6a12ab128eae14bffa3835404ef2e6ebe446931681e55360860505bd', 3, 'web', 'edits/edits/800e4d902d0d4d7e9358f7f20eb184e2', 'message', '', 'web:edits', 'You', 'compare v1', '{"id":"edits/edits/800e4d902d0d4d7e9358f7f20eb184e2","address":{"platform":"web","workspace":"page","channel":"edits","thread":"edits","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:edits","name":"You"},"kind":"message","text":"compare v1","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"answer","title":"Party · v1 compared with v9","summary":"v1: $900 allocated of $900 · v9: $1,000 allocated of $1,000","paragraphs":["These lines differ, as they are in v9:"],"rows":[{"label":"Hall","figure":"$500","share":"","bar":0.0,"note":"down $100 · v1: $600","role":"line"},{"label":"Band","figure":"$400","share":"","bar":0.0,"note":"up $100 · v1: $300","role":"line"},{"label":"Cake","figure":"$100","share":"","bar":0.0,"note":"up $100 · v1: $0","role":"line"}],"sections":[{"kind":"changes","title":"From v1 to v9","items":[{"text":"Spend at most $1,000","number":1,"note":"","details":["Was: Spend at most $900"],"link":null,"buttons":[]},{"text":"Hall is $500 (priority 0)","number":2,"note":"","details":["Was: Hall is $600 (hard)"],"link":null,"buttons":[]},{"text":"Cake is $5 × guests (20) = $100","number":3,"note":"added","details":[],"link":null,"buttons":[]},{"text":"Guests = 20","number":null,"note":"added","details":[],"link":null,"buttons":[]},{"text":"Title: Party","number":null,"note":"added","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Party · v1 compared with v9 v1: $900 allocated of $900 · v9: $1,000 allocated of $1,000 These lines differ, as they are in v9:', '2026-12-26 20:44:54.160137');
INSERT INTO public.messages VALUES (19, 'c4233b9c47bb01428396b8b196a4ae979126e45721c64fd6b4fe2b1540ad5bf2', 4, 'web', 'what-if/what-if/805a136955db459f848acc825ee46542', 'message', '', 'web:what-if', 'You', 'total 900; hall 600; rest band', '{"id":"what-if/what-if/805a136955db459f848acc825ee46542","address":{"platform":"web","workspace":"page","channel":"what-if","thread":"what-if","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:what-if","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"xce9T4AXi4ZJx9SkXbAlGlkz"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"RbeAK0rlK1UtiEK6xSWUJ06v"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"0s_nTcfA7MinzYdrhRjeaum9"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"7-ff-sQh-hRzMr9rKsAUffY5"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:54.485218');
INSERT INTO public.messages VALUES (25, '92bd38c04a98109bff9cd34c6dd32df970df9bb452281dc5452c682af26c12f2', 7, 'web', 'no-total/no-total/1eec0c98d4394a5a8bb571ffe7bbd555', 'message', '', 'web:no-total', 'You', 'hall 600; band 200', '{"id":"no-total/no-total/1eec0c98d4394a5a8bb571ffe7bbd555","address":{"platform":"web","workspace":"page","channel":"no-total","thread":"no-total","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:no-total","name":"You"},"kind":"message","text":"hall 600; band 200","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["What is the total? Say it like this: total 5000"],"rows":[],"sections":[],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"QUESTION_ASKED","details":{}}],"new_thread":null,"forget":false,"erased":false}', 'What is the total? Say it like this: total 5000', '2026-12-26 20:44:55.301142');
INSERT INTO public.messages VALUES (22, 'd43aeecfad85b19c4c86e01a5e45a6b6d573b0423dacae4e8da48eff88346e68', 5, 'web', 'impossible/impossible/fc16a167901f481d83f753b8d8360ea6', 'message', '', 'web:impossible', 'You', 'add lights 400', '{"id":"impossible/impossible/fc16a167901f481d83f753b8d8360ea6","address":{"platform":"web","workspace":"page","channel":"impossible","thread":"impossible","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:impossible","name":"You"},"kind":"message","text":"add lights 400","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"no_plan","title":"Budget · v2","summary":"No plan: 3 hard constraints clash","paragraphs":["The rules below need $100 more than the total."],"rows":[],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Lights exactly $400","number":3,"note":"added","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"conflict","title":"Rules that clash","items":[{"text":"Spend at most $900","number":1,"note":"You","details":["From “total 900”"],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"You","details":["From “hall 600”"],"link":null,"buttons":[]},{"text":"Lights exactly $400","number":3,"note":"You","details":["From “add lights 400”"],"link":null,"buttons":[]}],"note":""},{"kind":"fixes","title":"Any one of these would work","items":[{"text":"Raise the total by $100 to $1,000","number":null,"note":"","details":[],"link":null,"buttons":[{"label":"Raise total by $100","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"1000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"VVw_fpUX9VcmhxREzJ2cHNmy"}]},{"text":"Change rule 3 to “Lights exactly $300”","number":null,"note":"","details":[],"link":null,"buttons":[{"label":"Loosen rule 3 by $100","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r2","expression":"lights == 300"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"nEpBzuo17c5TLVyE_Pl5RKBZ"}]},{"text":"Change rule 2 to “Hall is $500”","number":null,"note":"","details":[],"link":null,"buttons":[{"label":"Loosen rule 2 by $100","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"r1","expression":"hall == 500"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"k17nZYJtEi9eAwV30PY1FNcF"}]}],"note":""}],"footnotes":["The last working plan, v1, is one undo away."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"P8T4b20iN6gZx6A4gLPC3gsM"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"_31gMAQPTJ41xAhRwQDCWWAB"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add lights 400","author":"You","origin":null,"name":"lights","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add lights 400","author":"You","origin":null,"id":"r2","expression":"lights == 400","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"infeasible","values":{},"spend":{},"budgets":[],"scores":{},"objective_value":null,"hard":[],"kept":[],"dropped":[],"ranges":{},"shared":[],"unaffordable":[],"conflict":["budget:USD","r1","r2"],"gap":{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"},"fixes":[{"changes":[{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"}],"costs":[]},{"changes":[{"id":"r2","by":"100.00","unit":"USD","expression":"lights == 300"}],"costs":[]},{"changes":[{"id":"r1","by":"100.00","unit":"USD","expression":"hall == 500"}],"costs":[]}],"explained":true,"unbounded":null},"events":[{"kind":"CONSTRAINTS_INFEASIBLE","details":{"version":2,"version_kind":"plan","status":"infeasible","lines":3,"kept":0,"dropped":0,"conflict":[1,2,3]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): No plan: 3 hard constraints clash', '2026-12-26 20:44:55.023511');
INSERT INTO public.messages VALUES (24, 'e8d32a64bbf471c2bb9bbfbcc400d313c23adb7c72ed718533230839aa6dc2c2', 6, 'web', 'confirming/confirming/cbe9567af22440498e709177eb17adfb', 'message', '', 'web:confirming', 'You', 'forget', '{"id":"confirming/confirming/cbe9567af22440498e709177eb17adfb","address":{"platform":"web","workspace":"page","channel":"confirming","thread":"confirming","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:confirming","name":"You"},"kind":"message","text":"forget","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["Erase this conversation’s messages, files and versions? It cannot be undone."],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"Erase it","action":{"intent":{"verb":"forget","confirmed":true,"what":"here"},"says":null,"form":null,"draft":{},"version":null},"style":"danger","token":"RniT8DZvjcOsa_CO8ZSwomvL"}],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Erase this conversation’s messages, files and versions? It cannot be undone.', '2026-12-26 20:44:55.203496');
INSERT INTO public.messages VALUES (27, '0fde1e55ce58fc96e522186fdf0541017e560aa91ae4546b9f44f42ab178f117', 9, 'web', 'sheet/sheet/97c8da83112e4f3fbc82c551402975aa', 'message', '', 'web:sheet', 'You', 'fit this into 80%', '{"id":"sheet/sheet/97c8da83112e4f3fbc82c551402975aa","address":{"platform":"web","workspace":"page","channel":"sheet","thread":"sheet","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:sheet","name":"You"},"kind":"message","text":"fit this into 80%","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"team · v2","summary":"$2,400 allocated of $2,400","paragraphs":["Read 2 rows from team.csv, adding up to $3,000. It has no total of its own to check against. No row was skipped."],"rows":[{"label":"Rent","figure":"$1,600","share":"67%","bar":1.0,"note":"was $2,000","role":"line"},{"label":"Travel","figure":"$800","share":"33%","bar":0.5,"note":"was $1,000","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spend at most 80% of $3,000 = $2,400","number":1,"note":"","details":["Was: Spend at most $3,000"],"link":null,"buttons":[]}],"note":"Rules 2 and 3 are now dropped."},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most 80% of $3,000 = $2,400","number":1,"note":"all used","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Rent is $2,000","number":2,"note":"priority 0 · got $1,600, $400 short","details":["The total cannot cover 2 wishes of this priority in full, so it is cut by 20%. $600 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $600","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"3000"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"48YVwXD_mu9F-FOik-1YHPoa"}]},{"text":"Travel is $1,000","number":3,"note":"priority 0 · got $800, $200 short","details":["The total cannot cover 2 wishes of this priority in full, so it is cut by 20%. $600 more would keep it."],"link":null,"buttons":[]}],"note":""}],"footnotes":["Cuts are spread: wishes of equal priority get the same share of what they asked for."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"B2zfLq6bADjEvuFcbBE_Lm2R"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"EImhVgl4U0bqSg160uyy_DfN"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"uUxZyVyLIiDGQbrCXaqvGklY"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"UvDSlwF98e71OPrNx212Hboe"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"mf8_d2rhZbpBOJxu-ui569ep"}],"files":[]},"private":false,"problem":{"title":"team","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"80% * 3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"1600.00","Travel":"800.00"},"spend":{"Rent":{"USD":"1600.00"},"Travel":{"USD":"800.00"}},"budgets":[{"dimension":"USD","limit":"2400.00","used":"2400.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 80% * 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"1600.00","short_by":"400.00","blocked_by":["budget:USD","line2"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"800.00","short_by":"200.00","blocked_by":["budget:USD","line1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true}],"ranges":{"Rent":{"floor":"0.00","cap":null},"Travel":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":2,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): $2,400 allocated of $2,400 · 2 wishes dropped', '2026-12-26 20:44:55.481539');
INSERT INTO public.messages VALUES (20, '682b9f86aa18dfb3e2dafa0d7d7b9b7cc91822b69694ba06256b0400f7b36475', 4, 'web', 'what-if/what-if/93511682016045d682248d6b90cd9527', 'message', '', 'web:what-if', 'You', 'what if total 1500', '{"id":"what-if/what-if/93511682016045d682248d6b90cd9527","address":{"platform":"web","workspace":"page","channel":"what-if","thread":"what-if","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:what-if","name":"You"},"kind":"message","text":"what if total 1500","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v2 · what-if","summary":"$1,500 allocated of $1,500","paragraphs":["This is a what-if. The plan stays as it is unless someone adopts it."],"rows":[{"label":"Hall","figure":"$600","share":"40%","bar":0.6666666666666666,"note":"","role":"line"},{"label":"Band","figure":"$900","share":"60%","bar":1.0,"note":"takes the rest · was $300","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Spend at most $1,500","number":1,"note":"","details":["Was: Spend at most $900"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $1,500","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Adopt","action":{"intent":{"verb":"adopt","version":2},"says":null,"form":null,"draft":{},"version":1},"style":"primary","token":"cB8b8unaDfmbrjQKL-3hylUR"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 1500","author":"You","origin":null,"dimension":"USD","limit":"1500"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"900.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"900.00"}},"budgets":[{"dimension":"USD","limit":"1500.00","used":"1500.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"what_if","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (what-if): $1,500 allocated of $1,500', '2026-12-26 20:44:54.766464');
INSERT INTO public.messages VALUES (23, '04b0c74b32516375294cca4382fb15383d4019f549b6a185e29b894a49e937e2', 6, 'web', 'confirming/confirming/a1a3eee3b9dc4b9c9ead83a753c767b2', 'message', '', 'web:confirming', 'You', 'total 900; hall 600; rest band', '{"id":"confirming/confirming/a1a3eee3b9dc4b9c9ead83a753c767b2","address":{"platform":"web","workspace":"page","channel":"confirming","thread":"confirming","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:confirming","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"Kyuos0ipHPr9UAucrZ0Oy8Bt"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"puLqqPEWkfvxpdlUaUHYTHaU"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"rjmpMOWYx6C1lYm1Y4mMFhUg"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"3g3F8uwR0lSjSCPJhWllp0R8"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:55.110449');
INSERT INTO public.messages VALUES (21, 'edd87a94ef431381d8a296bb289eb0d872fbbed6ec10bec6562c36657dfb68a2', 5, 'web', 'impossible/impossible/9c1da08598dc40ac99527c24b71816cb', 'message', '', 'web:impossible', 'You', 'total 900; hall 600; rest band', '{"id":"impossible/impossible/9c1da08598dc40ac99527c24b71816cb","address":{"platform":"web","workspace":"page","channel":"impossible","thread":"impossible","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:impossible","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"SKvVXadn4FHlzV-8b4bUFIFf"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"CaZTy8h-cLM41YIqBa17gXuK"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"PAXrGer2Jlo0pJa7ng1YRg4Z"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"RI21tqiyRbz7pvPLPtw8vOQf"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:54.902427');
INSERT INTO public.messages VALUES (29, '82dd8a9ed1c66f28d43cef64b6e431ae9628a41027342ba4adc14cc50cd72c97', 11, 'web', 'offsite/offsite/e3f45ea169af40898754e9393d246299', 'message', '', 'web:offsite', 'You', '', '{"id":"offsite/offsite/e3f45ea169af40898754e9393d246299","address":{"platform":"web","workspace":"page","channel":"offsite","thread":"offsite","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:offsite","name":"You"},"kind":"message","text":"","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Offsite · v1","summary":"$12,000.50 allocated of $12,000.50 · 30 hours of 40 hours","paragraphs":["Read the saved plan in offsite.json, with 7 lines."],"rows":[{"label":"Stay","figure":"$4,420.00","share":"37%","bar":0.49109064900073607,"note":"","role":"group"},{"label":"Rooms","figure":"$4,320.00","share":"36%","bar":0.4799800008332986,"note":"9 rooms × $480 = $4,320","role":"member"},{"label":"Café","figure":"$100.00","share":"1%","bar":0.011110648167437467,"note":"","role":"member"},{"label":"Talk","figure":"$700.00","share":"6%","bar":0.07777453717206227,"note":"included · 3 joy","role":"line"},{"label":"Yacht","figure":"$0.00","share":"0%","bar":0.0,"note":"can never fit · costs $50,000","role":"line"},{"label":"Planning","figure":"30 hours","share":"75%","bar":1.0,"note":"shared","role":"line"},{"label":"Dinner","figure":"$6,780.50","share":"57%","bar":0.7533574989930976,"note":"","role":"line"},{"label":"Interest","figure":"$100.00","share":"1%","bar":0.011110648167437467,"note":"","role":"line"},{"label":"Unallocated hours","figure":"10 hours","share":"25%","bar":0.3333333333333333,"note":"","role":"unallocated"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $12,000.50","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Use at most 40 hours","number":2,"note":"10 hours left","details":[],"link":null,"buttons":[]},{"text":"Café at least $100","number":3,"note":"","details":[],"link":null,"buttons":[]},{"text":"Café at most $900","number":4,"note":"$800 to spare","details":[],"link":null,"buttons":[]},{"text":"Planning at most 30 hours","number":5,"note":"","details":[],"link":null,"buttons":[]},{"text":"Rooms at least people (17) / 2 = 8.5","number":6,"note":"0.5 to spare · Two to a room","details":[],"link":null,"buttons":[]},{"text":"Interest at least $100","number":7,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Include Talk","number":9,"note":"priority 1","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[{"text":"Dinner at least $20,000","number":8,"note":"priority 2 · got $6,780.50, $13,219.50 short","details":["By itself it needs more than the total. $13,219.50 more would keep it."],"link":null,"buttons":[{"label":"Raise total by $13,219.50","action":{"intent":{"verb":"revise","edits":[{"quote":null,"author":null,"origin":null,"op":"rewrite","id":"budget:USD","expression":"25220"}],"what_if":false,"base":null},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"6ES5658fbSpCnebHAXWMiXiN"}]}],"note":""},{"kind":"list","title":"Definitions","items":[{"text":"People = 17","number":null,"note":"","details":[],"link":null,"buttons":[]}],"note":""}],"footnotes":["Goal: maximize the total joy. It comes to 3.","Weighed by 1 × USD, the higher the better.","Yacht can never fit: it takes $50,000, which is $37,999.50 over the total.","Free money went to the line marked “shared”.","Assumed: Two nights"],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"tD4WsaQuGpF_gAzXOjxwVbx3"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"DYn3iVSW58A6iT9R1pYFClGg"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"Q1aITDsCzWnEFZKHcqABcEsa"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"eo5UlfzdBoi5xMBoSfbPIz3B"}],"files":[]},"private":false,"problem":{"title":"Offsite","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"12000.50"},{"quote":null,"author":"You","origin":null,"dimension":"hours","limit":"40"}],"definitions":[{"quote":null,"author":"You","origin":null,"name":"people","expression":"17"}],"variables":[{"quote":null,"author":"You","origin":null,"name":"rooms","label":null,"kind":"count","unit":null,"costs":[{"dimension":"USD","amount":"480"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"café","label":"Café","kind":"amount","unit":null,"costs":[],"lower_bound":"100","upper_bound":"900","step":"50","weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"talk","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"700"},{"dimension":"joy","amount":"3"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"yacht","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"50000"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"planning","label":null,"kind":"amount","unit":"hours","costs":[],"lower_bound":null,"upper_bound":"30","step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"dinner","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"2","group":null},{"quote":null,"author":"You","origin":null,"name":"interest","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":null,"author":"You","origin":null,"id":"beds","expression":"rooms >= people / 2","constraint_type":"hard","priority":0,"description":"Two to a room"},{"quote":null,"author":"You","origin":null,"id":"r1","expression":"interest >= 100","constraint_type":"hard","priority":0,"description":null},{"quote":null,"author":"You","origin":null,"id":"feast","expression":"dinner >= 20000","constraint_type":"soft","priority":2,"description":null},{"quote":null,"author":"You","origin":null,"id":"speaker","expression":"talk","constraint_type":"soft","priority":1,"description":null}],"objective":{"direction":"maximize","expression":"used(joy)"},"weights":[{"dimension":"USD","weight":"1"}],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":["Two nights"],"locale":null,"numbering":["budget:USD","budget:hours","lower:café","upper:café","upper:planning","beds","r1","feast","speaker"]},"result":{"status":"optimal","values":{"rooms":"9","café":"100.00","talk":"1","yacht":"0","planning":"30.00","dinner":"6780.50","interest":"100.00"},"spend":{"rooms":{"USD":"4320.00"},"café":{"USD":"100.00"},"talk":{"USD":"700.00","joy":"3.00"},"yacht":{"USD":"0.00"},"planning":{"hours":"30.00"},"dinner":{"USD":"6780.50"},"interest":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"12000.50","used":"12000.50","left":"0.00"},{"dimension":"hours","limit":"40.00","used":"30.00","left":"10.00"}],"scores":{"joy":"3.00"},"objective_value":"3.00","hard":[{"id":"budget:USD","text":"used(USD) <= 12000.50","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"budget:hours","text":"used(hours) <= 40","priority":null,"unit":"hours","slack":"10.00","rounded":false},{"id":"lower:café","text":"café >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"upper:café","text":"café <= 900","priority":null,"unit":"USD","slack":"800.00","rounded":false},{"id":"upper:planning","text":"planning <= 30","priority":null,"unit":"hours","slack":"0.00","rounded":false},{"id":"beds","text":"rooms >= people / 2","priority":null,"unit":"#","slack":"0.50","rounded":false},{"id":"r1","text":"interest >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"speaker","text":"talk","priority":1,"unit":"#","slack":null,"rounded":false}],"dropped":[{"id":"feast","text":"dinner >= 20000","priority":2,"unit":"USD","slack":null,"rounded":false,"got":"6780.50","short_by":"13219.50","blocked_by":["budget:USD"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"13219.50","unit":"USD","expression":"25220"}],"costs":[]}],"explained":true}],"ranges":{"rooms":{"floor":"9","cap":null},"café":{"floor":"100.00","cap":"900.00"},"talk":{"floor":"1","cap":null},"yacht":{"floor":"0","cap":null},"planning":{"floor":"0.00","cap":"30.00"},"dinner":{"floor":"0.00","cap":null},"interest":{"floor":"100.00","cap":null}},"shared":["planning"],"unaffordable":[{"line":"yacht","dimension":"USD","cost":"50000.00","over_by":"37999.50"}],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":7,"kept":1,"dropped":1,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $12,000.50 allocated of $12,000.50 · 30 hours of 40 hours · 1 wish dropped', '2026-12-26 20:44:55.665418');
INSERT INTO public.messages VALUES (28, 'fdecaad1381981b48436da0ca88a56551a33f87151ff9a1fb542b79ffaf2d1b2', 10, 'web', 'sheet-question/sheet-question/33535e2798dd4e77b26ad92b6a7fe31a', 'message', '', 'web:sheet-question', 'You', '', '{"id":"sheet-question/sheet-question/33535e2798dd4e77b26ad92b6a7fe31a","address":{"platform":"web","workspace":"page","channel":"sheet-question","thread":"sheet-question","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:sheet-question","name":"You"},"kind":"message","text":"","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["Which of these columns in row 1 holds the budget: B (2024 Budget), C (2025 Budget)?"],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"column B","action":{"intent":null,"says":"column B","form":null,"draft":{},"version":0},"style":"plain","token":"4p0fkckSdg1z6-UYXLOgzanN"},{"label":"column C","action":{"intent":null,"says":"column C","form":null,"draft":{},"version":0},"style":"plain","token":"YysUQSLSX7aoW9u8oVSfp-rY"}],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"QUESTION_ASKED","details":{}}],"new_thread":null,"forget":false,"erased":false}', 'Which of these columns in row 1 holds the budget: B (2024 Budget), C (2025 Budget)?', '2026-12-26 20:44:55.585792');
INSERT INTO public.messages VALUES (26, '40c08be9b751baadb26937db45dc2a812a7867da096d8ec624931a303536b4e5', 8, 'web', 'stale/stale/119bae1507b54682becc05711fe3fd6c', 'message', '', 'web:stale', 'You', 'total 900; hall 600; rest band', '{"id":"stale/stale/119bae1507b54682becc05711fe3fd6c","address":{"platform":"web","workspace":"page","channel":"stale","thread":"stale","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:stale","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"PJUh3Qpht30wIvr7rOae4nlD"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"IUMwOfUhzB2VMwqp-xcA8993"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"YbGwRYDsKwPhRIUge9B_fC6x"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"Bz3RcuwOifiAnv7_1mIUWqFa"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:55.398217');
INSERT INTO public.messages VALUES (40, 'e34ff112084360024ab77c4d9b3c7a36724c9a8a51fda398f302e0aaa1b00628', 16, 'slack', 'command:5c45c17672578baff613f6d724e634006b6eb577b1f8a2027c52b25f055deff6', 'command', '', 'U0ANA', 'Ana', 'total 900; hall 600; rest band', '{"id":"command:5c45c17672578baff613f6d724e634006b6eb577b1f8a2027c52b25f055deff6","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"command:5c45c17672578baff613f6d724e634006b6eb577b1f8a2027c52b25f055deff6","audience":"asker","in_channel":true,"response_token":"http://slack.invalid/respond/R00000087","expires_at":"2026-12-26T21:13:56.744177Z","route":{"user":"U0ANA","announced":"yes"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"command","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:56.760592');
INSERT INTO public.messages VALUES (30, '4b8b2c674f0343cba7369f1fd6f1c383794643e7aaa41f0ffb8a6a1ea50c2c77', 12, 'web', '52b48c3c82084b26a196c842e1e819fe', 'message', '', 'web:api', 'You', 'total 900; hall 600; rest band', '{"id":"52b48c3c82084b26a196c842e1e819fe","address":{"platform":"web","workspace":"api","channel":"api","thread":"api","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:api","name":"You"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', '[{"author":{"id":"web:api","name":"You"},"text":"Hello"}]', 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"FJ_8WFIlR3tK3ktBv4DO5Hez"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"F9NEONqKXntuub_E2Hgvb188"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"0FVJmY553-Tcv1bt8rc6O4RM"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"vJ7RxYbd356c0G2pRqnKs7U3"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:55.76967');
INSERT INTO public.messages VALUES (31, '7206a690b989e8479b3da8210f1a34e0f9e3fc1da5493474bfc6305055d9ee24', 12, 'web', '62e8f09443bb49baaa92a25ef4aa22ec', 'message', '', 'web:api', 'You', 'hall 450', '{"id":"62e8f09443bb49baaa92a25ef4aa22ec","address":{"platform":"web","workspace":"api","channel":"api","thread":"api","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:api","name":"You"},"kind":"message","text":"hall 450","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"plan","title":"Budget · v2","summary":"$900 allocated of $900","paragraphs":[],"rows":[{"label":"Hall","figure":"$450","share":"50%","bar":1.0,"note":"was $600","role":"line"},{"label":"Band","figure":"$450","share":"50%","bar":1.0,"note":"takes the rest · was $300","role":"line"}],"sections":[{"kind":"changes","title":"What changed · asked by you","items":[{"text":"Hall is $450","number":2,"note":"","details":["Was: Hall is $600"],"link":null,"buttons":[]}],"note":""},{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $450","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":2},"style":"plain","token":"vq-2nMThiDPZWPcmzPuIq2_N"},{"label":"Undo","action":{"intent":{"verb":"restore","direction":"undo","steps":1,"version":null},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"d0dpPzJixb2aZo6rSqPjtVf5"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"dkIxR1vXyFEzmFYdFXmAJir_"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"IzfMivPfKm97fhbTl9FCjRVr"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":2},"style":"plain","token":"ZxyTmAqr8iL-mDNI74fMWgK1"}],"files":[]},"private":false,"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 450","author":"You","origin":null,"id":"r1","expression":"hall == 450","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"450.00","band":"450.00"},"spend":{"hall":{"USD":"450.00"},"band":{"USD":"450.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 450","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"450.00","cap":"450.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"events":[{"kind":"PLAN_SOLVED","details":{"version":2,"version_kind":"plan","status":"optimal","lines":2,"kept":0,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v2 (plan): $900 allocated of $900', '2026-12-26 20:44:55.86433');
INSERT INTO public.messages VALUES (32, 'f938a4be951879b62dbe94d7ac71e327e8987a9f5df4857591ef238fcb352444', 13, 'slack', 'C0BUDGET:1798317870.000001', 'message', '', 'U0ANA', 'Ana', 'total 900; hall 600; rest band', '{"id":"C0BUDGET:1798317870.000001","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000001","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000001"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:55.966727');
INSERT INTO public.messages VALUES (35, '014b831b5f9d3714432d03ca777159a388accdd0bfd2c3f8f4254d6d982b48af', 13, 'slack', 'C0BUDGET:1798317870.000034', 'message', '', 'U0BEN', 'Ben', 'hall 700', '{"id":"C0BUDGET:1798317870.000034","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000001","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798317870.000034","thread":"1798317870.000001"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"hall 700","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v2 (proposal): $900 allocated of $900', '2026-12-26 20:44:56.278243');
INSERT INTO public.messages VALUES (34, '92c4087af2f61a5a4dcbb1ee8a8cdafa244c4978be58741bd8c1764d59017d3b', 13, 'slack', 'C0BUDGET:1798317870.000023', 'message', '', 'U0ANA', 'Ana', 'agree', '{"id":"C0BUDGET:1798317870.000023","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000001","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000023","thread":"1798317870.000001"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"agree","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Ana marked v1 as agreed. From now on a change is a proposal until Ana adopts it. To withdraw this, say: unagree', '2026-12-26 20:44:56.187723');
INSERT INTO public.messages VALUES (36, 'de854d3416f0f8b1082960c1b09264ca7e71a428d3139b0178416f557d780a60', 15, 'slack', 'C0RULES:1798317870.000045', 'message', '', 'U0BEN', 'Ben', 'always reserve >= 10%', '{"id":"C0RULES:1798317870.000045","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798317870.000045","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798317870.000045"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"always reserve >= 10%","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Added. It applies to everyone’s plans in this channel: every new plan, revision and what-if inherits it.', '2026-12-26 20:44:56.379629');
INSERT INTO public.messages VALUES (33, 'a677ef71f938d79dfe43effb09fb14cf3bc0bd18e1dbdad9ce0c6e9ed5f0c874', 14, 'slack', 'C0BUDGET:1798317870.000012', 'message', '', 'U0ANA', 'Ana', 'total 900; hall 600; rest band', '{"id":"C0BUDGET:1798317870.000012","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000012","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000012"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"total 900; hall 600; rest band","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Showed v1 (plan): $900 allocated of $900', '2026-12-26 20:44:56.077261');
INSERT INTO public.messages VALUES (37, 'c14756e73e0834be16f4a199d25a320df446b47e8dacc2bb6c1ed3aa4b6ced68', 15, 'slack', 'C0RULES:1798317870.000054', 'message', '', 'U0BEN', 'Ben', 'channel locale en_GB', '{"id":"C0RULES:1798317870.000054","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798317870.000045","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798317870.000054","thread":"1798317870.000045"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"channel locale en_GB","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Added. It applies to everyone’s plans in this channel: every new plan, revision and what-if inherits it.', '2026-12-26 20:44:56.46395');
INSERT INTO public.messages VALUES (39, 'b7aa9f58ff4a9d3091e43d3124d683676a45386c451e5adc75d51871fb3bd12f', 15, 'slack', 'C0RULES:1798317870.000076', 'message', '', 'U0BEN', 'Ben', 'channel currency EUR', '{"id":"C0RULES:1798317870.000076","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798317870.000045","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798317870.000076","thread":"1798317870.000045"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"channel currency EUR","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Added. It applies to everyone’s plans in this channel: every new plan, revision and what-if inherits it.', '2026-12-26 20:44:56.660421');
INSERT INTO public.messages VALUES (38, 'a188d14cd4e8a0792f3d37ff86598e1043fd224ed1a18d308b10d17bacb70663', 15, 'slack', 'C0RULES:1798317870.000067', 'message', '', 'U0BEN', 'Ben', 'remove standing 2', '{"id":"C0RULES:1798317870.000067","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0RULES","thread":"1798317870.000045","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0BEN","message":"1798317870.000067","thread":"1798317870.000045"}},"author":{"id":"U0BEN","name":"Ben"},"kind":"message","text":"remove standing 2","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, NULL, 'Removed. Plans that already have it lose it at their next change.', '2026-12-26 20:44:56.562756');
INSERT INTO public.messages VALUES (42, '88325d968de14360d3c738202eceda5cd92ca31769d4f21d61d54f47119178af', 18, 'web', 'confirming-rule/confirming-rule/38b6d18230604f39bd23a81ee3699bc7', 'message', '', 'web:confirming-rule', 'You', 'We should always keep a tenth back', '{"id":"confirming-rule/confirming-rule/38b6d18230604f39bd23a81ee3699bc7","address":{"platform":"web","workspace":"page","channel":"confirming-rule","thread":"confirming-rule","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:confirming-rule","name":"You"},"kind":"message","text":"We should always keep a tenth back","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["Make this a standing rule for all your plans here? Reserve at least 10% of the total"],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"Add rule","action":{"intent":{"verb":"add_standing","kind":"rule","value":"reserve >= 10% * total"},"says":null,"form":null,"draft":{},"version":null},"style":"primary","token":"Wkcq69NKCCq_kyditU76cAE8"}],"files":[]},"private":false,"problem":null,"result":null,"events":[],"new_thread":null,"forget":false,"erased":false}', 'Make this a standing rule for all your plans here? Reserve at least 10% of the total', '2026-12-26 20:45:09.676189');
INSERT INTO public.messages VALUES (41, 'a7fdca9408ac83e46d55d853e5620a4c31a671dfd736e3e933ec21573ee9d698', 17, 'web', 'suggested/suggested/f3a2ffdc39d24eb89a1349aad654b407', 'message', '', 'web:suggested', 'You', 'Plan a party', '{"id":"suggested/suggested/f3a2ffdc39d24eb89a1349aad654b407","address":{"platform":"web","workspace":"page","channel":"suggested","thread":"suggested","audience":"direct","in_channel":true,"response_token":null,"expires_at":null,"route":{}},"author":{"id":"web:suggested","name":"You"},"kind":"message","text":"Plan a party","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'done', 1, '{"reply":{"kind":"question","title":"","summary":"","paragraphs":["How much is there?"],"rows":[],"sections":[],"footnotes":[],"buttons":[{"label":"total 900; hall 600; rest band","action":{"intent":null,"says":"total 900; hall 600; rest band","form":null,"draft":{},"version":0},"style":"plain","token":"8R9UNohZvUJfnastlo4gk0j1"}],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"QUESTION_ASKED","details":{}}],"new_thread":null,"forget":false,"erased":false}', 'How much is there?', '2026-12-26 20:45:08.73042');
INSERT INTO public.messages VALUES (43, 'd7519dd22675a398b4211682d83cf85af5e6483fa7b4027b81979d6ce9fcaf60', 14, 'slack', 'C0BUDGET:1798317870.000094', 'message', '', 'U0ANA', 'Ana', 'copy 13', '{"id":"C0BUDGET:1798317870.000094","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000012","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000094","thread":"1798317870.000012"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"copy 13","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'decided', 1, '{"reply":{"kind":"answer","title":"","summary":"","paragraphs":["I am posting a copy of plan 13 to the channel, as a new thread."],"rows":[],"sections":[],"footnotes":[],"buttons":[],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"PLAN_COPIED","details":{"plan":13}}],"new_thread":{"conversation_id":19,"reply":{"kind":"plan","title":"Budget · v1","summary":"$900 allocated of $900","paragraphs":["Ana copied this from plan 13, which stays as it is."],"rows":[{"label":"Hall","figure":"$600","share":"67%","bar":1.0,"note":"","role":"line"},{"label":"Band","figure":"$300","share":"33%","bar":0.5,"note":"takes the rest","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $900","number":1,"note":"all used","details":[],"link":null,"buttons":[]},{"text":"Hall is $600","number":2,"note":"","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[],"note":"None"},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Whatever the rules leave free goes to Band."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"Kmz7cECY-9C-oAacG3O16the"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"v9RFpE5TPnUolz37fuA_ODv1"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"ufmXwhubr9uwpRpym94LEtT8"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"es54itYCTjLtE3DcW7NQfO7V"}],"files":[]}},"forget":false,"erased":false}', 'I am posting a copy of plan 13 to the channel, as a new thread.', '2026-12-26 20:45:10.218413');
INSERT INTO public.messages VALUES (47, '6e13b5998ed9a51addaa492a177fdd150422acfa5a7f2a20a9412ca3757ed557', 21, 'slack', 'C0BUDGET:1798317870.000121', 'message', '', 'U0ANA', 'Ana', 'could you plan 300 dollars for me please', '{"id":"C0BUDGET:1798317870.000121","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000121","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000121"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"could you plan 300 dollars for me please","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'waiting', 1, NULL, NULL, '2026-12-26 20:45:31.192727');
INSERT INTO public.messages VALUES (44, '56929c648dbdb33e3c0036833af70436c2a46ea4b62f1c752e24752f9d5a7adf', 20, 'slack', 'C0BUDGET:1798317870.000099', 'message', '', 'U0ANA', 'Ana', 'could you plan 100 dollars for me please', '{"id":"C0BUDGET:1798317870.000099","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000099","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000099"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"could you plan 100 dollars for me please","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'decided', 1, '{"reply":{"kind":"plan","title":"Budget · v1","summary":"$100 allocated of $100","paragraphs":[],"rows":[{"label":"Rent","figure":"$60","share":"60%","bar":1.0,"note":"shared","role":"line"},{"label":"Food","figure":"$20","share":"20%","bar":0.3333333333333333,"note":"shared","role":"line"},{"label":"Fun","figure":"$20","share":"20%","bar":0.3333333333333333,"note":"shared","role":"line"}],"sections":[{"kind":"hard","title":"Hard constraints","items":[{"text":"Spend at most $100","number":1,"note":"all used · assumed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"kept","title":"Kept soft constraints","items":[{"text":"Rent at least 40% of the total = $40","number":2,"note":"priority 0 · $20 to spare · assumed","details":[],"link":null,"buttons":[]}],"note":""},{"kind":"dropped","title":"Dropped soft constraints","items":[],"note":"None"}],"footnotes":["Free money was added to the lines marked “shared”, as evenly as their rules allow.","What is marked “assumed” is not in anyone’s words here. Please check it."],"buttons":[{"label":"Edit","action":{"intent":null,"says":null,"form":"edit","draft":{},"version":1},"style":"plain","token":"5E7mLlLCHoc1DDS53xu-KeRh"},{"label":"Agree","action":{"intent":{"verb":"agree","withdraw":false},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"oafG4TZnSnw5DLvV849bnDvD"},{"label":"Chart","action":{"intent":{"verb":"show","what":"chart"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"ce-npdwUJnNZmmN1uGoSky_v"},{"label":"Export","action":{"intent":{"verb":"export","format":"xlsx"},"says":null,"form":null,"draft":{},"version":1},"style":"plain","token":"ZgUz1ZvPLUkkLm2iZNgLGsB9"}],"files":[]},"private":false,"problem":null,"result":null,"events":[{"kind":"PLAN_SOLVED","details":{"version":1,"version_kind":"plan","status":"optimal","lines":3,"kept":1,"dropped":0,"conflict":[]}}],"new_thread":null,"forget":false,"erased":false}', 'Showed v1 (plan): $100 allocated of $100', '2026-12-26 20:45:20.675953');
INSERT INTO public.messages VALUES (45, '26fbe55f5018d59aea6f8ef3b04304a5b63d5420208f8ebff906ddfe10d15afe', 20, 'slack', 'C0BUDGET:1798317870.000110', 'message', '', 'U0ANA', 'Ana', 'could you plan 200 dollars for me please', '{"id":"C0BUDGET:1798317870.000110","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000099","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000110","thread":"1798317870.000099"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"could you plan 200 dollars for me please","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{}}', NULL, 'waiting', 0, NULL, NULL, '2026-12-26 20:45:21.224897');
INSERT INTO public.messages VALUES (46, '4f7cb8eeac26d6c370bebbe8b1ec890a6be70182b931bce1964c6e1f2673342d', 20, 'slack', 'C0BUDGET:1798317870.000114', 'message', '', 'U0ANA', 'Ana', 'fit this into 80%', '{"id":"C0BUDGET:1798317870.000114","address":{"platform":"slack","workspace":"T0TEAM","channel":"C0BUDGET","thread":"1798317870.000099","audience":"channel","in_channel":true,"response_token":null,"expires_at":null,"route":{"user":"U0ANA","message":"1798317870.000114","thread":"1798317870.000099"}},"author":{"id":"U0ANA","name":"Ana"},"kind":"message","text":"fit this into 80%","addressed_to":"allot","token":"","fields":{},"trouble":null,"unread":{"me":"U0ALLOT","raw":"<@U0ALLOT> fit this into 80%","cells":"","files":[{"id":"F00000113","name":"team.csv","filetype":"csv","size":34,"is_external":false,"url_private_download":"http://slack.invalid/files-pri/F00000113"}],"earlier":false}}', NULL, 'waiting', 0, NULL, NULL, '2026-12-26 20:45:21.370141');


--
-- Data for Name: model_calls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.model_calls VALUES (1, 41, 0, '2026-12-26 20:45:09.484202', 'web', 'page', 'web:suggested', 'claude-sonnet-5-6', 74, 62, 0, 9883, 25475500, NULL);
INSERT INTO public.model_calls VALUES (2, 42, 0, '2026-12-26 20:45:09.884086', 'web', 'page', 'web:confirming-rule', 'claude-sonnet-5-6', 80, 56, 9883, 0, 2696600, NULL);
INSERT INTO public.model_calls VALUES (3, 44, 0, '2026-12-26 20:45:20.92017', 'slack', 'T0TEAM', 'U0ANA', 'claude-sonnet-5-6', 81, 139, 9883, 0, 3528600, NULL);
INSERT INTO public.model_calls VALUES (4, 47, 0, '2026-12-26 20:45:31.563253', 'slack', 'T0TEAM', 'U0ANA', 'claude-sonnet-5-6', 81, 139, 9883, 0, 3528600, '{"id": "msg_b8b6e4f7f7138ce1", "type": "message", "role": "assistant", "model": "claude-sonnet-5-6", "content": [{"type": "thinking", "thinking": "", "signature": "f9d0935c3d6b6fd3"}, {"type": "tool_use", "name": "create_constraint_problem", "input": {"title": "Budget", "budgets": [{"dimension": "USD", "limit": "300", "quote": ""}], "definitions": [], "variables": [{"name": "rent", "label": "Rent"}, {"name": "food", "label": "Food"}, {"name": "fun", "label": "Fun"}], "constraints": [{"expression": "rent >= 40% * total", "constraint_type": "soft", "quote": ""}], "leftover": {"policy": "share", "lines": []}, "assumptions": []}, "id": "toolu_b8b6e4f7f7138ce11"}], "stop_reason": "tool_use", "stop_details": null, "stop_sequence": null, "usage": {"input_tokens": 81, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 9883, "output_tokens": 139}}');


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
INSERT INTO public.revisions VALUES (3, 7, 'hall, band, cake…', '{"number":7,"parent":6,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Hall is $500 (priority 0)","status":"optimal"}', '{"version":{"number":7,"parent":6,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Hall is $500 (priority 0)","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add spare 10","author":"You","origin":null,"name":"spare","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null},{"quote":"add spare 10","author":"You","origin":null,"id":"r3","expression":"spare == 10","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"390.00","cake":"100.00","spare":"10.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"390.00"},"cake":{"USD":"100.00"},"spare":{"USD":"10.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r3","text":"spare == 10","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"},"spare":{"floor":"10.00","cap":"10.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"rank","id":"r1","constraint_type":"soft","priority":null}]}');
INSERT INTO public.revisions VALUES (3, 8, 'hall, band, cake', '{"number":8,"parent":7,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Spare is $10”","status":"optimal"}', '{"version":{"number":8,"parent":7,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Spare is $10”","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"remove_name","name":"spare"}]}');
INSERT INTO public.revisions VALUES (3, 10, 'Party', '{"number":10,"parent":9,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Cake is $5 × guests (20) = $100”","status":"optimal"}', '{"version":{"number":10,"parent":9,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Removed “Cake is $5 × guests (20) = $100”","status":"optimal"},"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"500.00","cake":"0.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"500.00"},"cake":{"USD":"0.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"quote":null,"author":"You","origin":null,"op":"rewrite","id":"r2","expression":null}]}');
INSERT INTO public.revisions VALUES (3, 9, 'Party', '{"number":9,"parent":8,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Title: Party”","status":"optimal"}', '{"version":{"number":9,"parent":8,"kind":"plan","author":{"id":"web:edits","name":"You"},"summary":"Added “Title: Party”","status":"optimal"},"problem":{"title":"Party","budgets":[{"quote":"total 1000","author":"You","origin":null,"dimension":"USD","limit":"1000"}],"definitions":[{"quote":"let guests = 20","author":"You","origin":null,"name":"guests","expression":"20"}],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"name":"cake","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 500","author":"You","origin":null,"id":"r1","expression":"hall == 500","constraint_type":"soft","priority":0,"description":null},{"quote":"add cake 5 * guests","author":"You","origin":null,"id":"r2","expression":"cake == 5 * guests","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2","r3"]},"result":{"status":"optimal","values":{"hall":"500.00","band":"400.00","cake":"100.00"},"spend":{"hall":{"USD":"500.00"},"band":{"USD":"400.00"},"cake":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"1000.00","used":"1000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1000","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r2","text":"cake == 5 * guests","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"r1","text":"hall == 500","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"hall":{"floor":"500.00","cap":"500.00"},"band":{"floor":"0.00","cap":null},"cake":{"floor":"100.00","cap":"100.00"}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_policy","title":"Party","objective":null,"clear_objective":false,"weights":null,"shortfall":null,"leftover":null,"assumptions":null,"locale":null}]}');
INSERT INTO public.revisions VALUES (5, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (6, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:confirming","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:confirming","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (8, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:stale","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:stale","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (4, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:what-if","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:what-if","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (4, 2, 'hall, band', '{"number":2,"parent":1,"kind":"what_if","author":{"id":"web:what-if","name":"You"},"summary":"Spend at most $1,500","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"what_if","author":{"id":"web:what-if","name":"You"},"summary":"Spend at most $1,500","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 1500","author":"You","origin":null,"dimension":"USD","limit":"1500"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"900.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"900.00"}},"budgets":[{"dimension":"USD","limit":"1500.00","used":"1500.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 1500","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_budget","budget":{"quote":"total 1500","author":"You","origin":null,"dimension":"USD","limit":"1500"}}]}');
INSERT INTO public.revisions VALUES (5, 2, 'hall, band, lights', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"Added “Lights exactly $400”","status":"infeasible"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:impossible","name":"You"},"summary":"Added “Lights exactly $400”","status":"infeasible"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"add lights 400","author":"You","origin":null,"name":"lights","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null},{"quote":"add lights 400","author":"You","origin":null,"id":"r2","expression":"lights == 400","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1","r2"]},"result":{"status":"infeasible","values":{},"spend":{},"budgets":[],"scores":{},"objective_value":null,"hard":[],"kept":[],"dropped":[],"ranges":{},"shared":[],"unaffordable":[],"conflict":["budget:USD","r1","r2"],"gap":{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"},"fixes":[{"changes":[{"id":"budget:USD","by":"100.00","unit":"USD","expression":"1000"}],"costs":[]},{"changes":[{"id":"r2","by":"100.00","unit":"USD","expression":"lights == 300"}],"costs":[]},{"changes":[{"id":"r1","by":"100.00","unit":"USD","expression":"hall == 500"}],"costs":[]}],"explained":true,"unbounded":null},"edits":[{"op":"set_line","line":{"quote":"add lights 400","author":"You","origin":null,"name":"lights","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}},{"op":"set_rule","rule":{"quote":"add lights 400","author":"You","origin":null,"id":"r2","expression":"lights == 400","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (9, 1, 'team', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"The sheet as it stood","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"The sheet as it stood","status":"optimal"},"problem":{"title":"team","budgets":[{"quote":"B2:B3","author":"You","origin":null,"dimension":"USD","limit":"3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"2000.00","Travel":"1000.00"},"spend":{"Rent":{"USD":"2000.00"},"Travel":{"USD":"1000.00"}},"budgets":[{"dimension":"USD","limit":"3000.00","used":"3000.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":"0.00","rounded":false},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":"0.00","rounded":false}],"dropped":[],"ranges":{"Rent":{"floor":"2000.00","cap":"2000.00"},"Travel":{"floor":"1000.00","cap":"1000.00"}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (9, 2, 'team', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"Spend at most 80% of $3,000 = $2,400","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:sheet","name":"You"},"summary":"Spend at most 80% of $3,000 = $2,400","status":"optimal"},"problem":{"title":"team","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"80% * 3000"}],"definitions":[],"variables":[{"quote":"B2","author":"You","origin":null,"name":"Rent","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"B3","author":"You","origin":null,"name":"Travel","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"B2","author":"You","origin":null,"id":"line1","expression":"Rent == 2000","constraint_type":"soft","priority":0,"description":null},{"quote":"B3","author":"You","origin":null,"id":"line2","expression":"Travel == 1000","constraint_type":"soft","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"spread","leftover":{"policy":"share","lines":[]},"assumptions":[],"locale":null,"numbering":["budget:USD","line1","line2"]},"result":{"status":"optimal","values":{"Rent":"1600.00","Travel":"800.00"},"spend":{"Rent":{"USD":"1600.00"},"Travel":{"USD":"800.00"}},"budgets":[{"dimension":"USD","limit":"2400.00","used":"2400.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 80% * 3000","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[{"id":"line1","text":"Rent == 2000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"1600.00","short_by":"400.00","blocked_by":["budget:USD","line2"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true},{"id":"line2","text":"Travel == 1000","priority":0,"unit":"USD","slack":null,"rounded":false,"got":"800.00","short_by":"200.00","blocked_by":["budget:USD","line1"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"600.00","unit":"USD","expression":"3000"}],"costs":[]}],"explained":true}],"ranges":{"Rent":{"floor":"0.00","cap":null},"Travel":{"floor":"0.00","cap":null}},"shared":[],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (11, 1, 'Offsite', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:offsite","name":"You"},"summary":"New budget: $12,000.50 and 40 hours over 7 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:offsite","name":"You"},"summary":"New budget: $12,000.50 and 40 hours over 7 lines","status":"optimal"},"problem":{"title":"Offsite","budgets":[{"quote":null,"author":"You","origin":null,"dimension":"USD","limit":"12000.50"},{"quote":null,"author":"You","origin":null,"dimension":"hours","limit":"40"}],"definitions":[{"quote":null,"author":"You","origin":null,"name":"people","expression":"17"}],"variables":[{"quote":null,"author":"You","origin":null,"name":"rooms","label":null,"kind":"count","unit":null,"costs":[{"dimension":"USD","amount":"480"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"café","label":"Café","kind":"amount","unit":null,"costs":[],"lower_bound":"100","upper_bound":"900","step":"50","weight":"1","group":"Stay"},{"quote":null,"author":"You","origin":null,"name":"talk","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"700"},{"dimension":"joy","amount":"3"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"yacht","label":null,"kind":"choice","unit":null,"costs":[{"dimension":"USD","amount":"50000"}],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"planning","label":null,"kind":"amount","unit":"hours","costs":[],"lower_bound":null,"upper_bound":"30","step":null,"weight":"1","group":null},{"quote":null,"author":"You","origin":null,"name":"dinner","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"2","group":null},{"quote":null,"author":"You","origin":null,"name":"interest","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":null,"author":"You","origin":null,"id":"beds","expression":"rooms >= people / 2","constraint_type":"hard","priority":0,"description":"Two to a room"},{"quote":null,"author":"You","origin":null,"id":"r1","expression":"interest >= 100","constraint_type":"hard","priority":0,"description":null},{"quote":null,"author":"You","origin":null,"id":"feast","expression":"dinner >= 20000","constraint_type":"soft","priority":2,"description":null},{"quote":null,"author":"You","origin":null,"id":"speaker","expression":"talk","constraint_type":"soft","priority":1,"description":null}],"objective":{"direction":"maximize","expression":"used(joy)"},"weights":[{"dimension":"USD","weight":"1"}],"shortfall":"drop_fewest","leftover":{"policy":"share","lines":[]},"assumptions":["Two nights"],"locale":null,"numbering":["budget:USD","budget:hours","lower:café","upper:café","upper:planning","beds","r1","feast","speaker"]},"result":{"status":"optimal","values":{"rooms":"9","café":"100.00","talk":"1","yacht":"0","planning":"30.00","dinner":"6780.50","interest":"100.00"},"spend":{"rooms":{"USD":"4320.00"},"café":{"USD":"100.00"},"talk":{"USD":"700.00","joy":"3.00"},"yacht":{"USD":"0.00"},"planning":{"hours":"30.00"},"dinner":{"USD":"6780.50"},"interest":{"USD":"100.00"}},"budgets":[{"dimension":"USD","limit":"12000.50","used":"12000.50","left":"0.00"},{"dimension":"hours","limit":"40.00","used":"30.00","left":"10.00"}],"scores":{"joy":"3.00"},"objective_value":"3.00","hard":[{"id":"budget:USD","text":"used(USD) <= 12000.50","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"budget:hours","text":"used(hours) <= 40","priority":null,"unit":"hours","slack":"10.00","rounded":false},{"id":"lower:café","text":"café >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"upper:café","text":"café <= 900","priority":null,"unit":"USD","slack":"800.00","rounded":false},{"id":"upper:planning","text":"planning <= 30","priority":null,"unit":"hours","slack":"0.00","rounded":false},{"id":"beds","text":"rooms >= people / 2","priority":null,"unit":"#","slack":"0.50","rounded":false},{"id":"r1","text":"interest >= 100","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[{"id":"speaker","text":"talk","priority":1,"unit":"#","slack":null,"rounded":false}],"dropped":[{"id":"feast","text":"dinner >= 20000","priority":2,"unit":"USD","slack":null,"rounded":false,"got":"6780.50","short_by":"13219.50","blocked_by":["budget:USD"],"abridged":false,"fixes":[{"changes":[{"id":"budget:USD","by":"13219.50","unit":"USD","expression":"25220"}],"costs":[]}],"explained":true}],"ranges":{"rooms":{"floor":"9","cap":null},"café":{"floor":"100.00","cap":"900.00"},"talk":{"floor":"1","cap":null},"yacht":{"floor":"0","cap":null},"planning":{"floor":"0.00","cap":"30.00"},"dinner":{"floor":"0.00","cap":null},"interest":{"floor":"100.00","cap":null}},"shared":["planning"],"unaffordable":[{"line":"yacht","dimension":"USD","cost":"50000.00","over_by":"37999.50"}],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (14, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"Ana","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (13, 2, 'hall, band', '{"number":2,"parent":1,"kind":"proposal","author":{"id":"U0BEN","name":"Ben"},"summary":"Hall is $700","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"proposal","author":{"id":"U0BEN","name":"Ben"},"summary":"Hall is $700","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 700","author":"Ben","origin":null,"id":"r1","expression":"hall == 700","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"700.00","band":"200.00"},"spend":{"hall":{"USD":"700.00"},"band":{"USD":"200.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 700","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"700.00","cap":"700.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_rule","rule":{"quote":"hall 700","author":"Ben","origin":null,"id":"r1","expression":"hall == 700","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (12, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"You","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
INSERT INTO public.revisions VALUES (12, 2, 'hall, band', '{"number":2,"parent":1,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"Hall is $450","status":"optimal"}', '{"version":{"number":2,"parent":1,"kind":"plan","author":{"id":"web:api","name":"You"},"summary":"Hall is $450","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"You","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"You","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"You","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 450","author":"You","origin":null,"id":"r1","expression":"hall == 450","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"450.00","band":"450.00"},"spend":{"hall":{"USD":"450.00"},"band":{"USD":"450.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 450","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"450.00","cap":"450.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[{"op":"set_rule","rule":{"quote":"hall 450","author":"You","origin":null,"id":"r1","expression":"hall == 450","constraint_type":"hard","priority":0,"description":null}}]}');
INSERT INTO public.revisions VALUES (13, 1, 'hall, band', '{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"}', '{"version":{"number":1,"parent":null,"kind":"plan","author":{"id":"U0ANA","name":"Ana"},"summary":"New budget: $900 over 2 lines","status":"optimal"},"problem":{"title":null,"budgets":[{"quote":"total 900","author":"Ana","origin":null,"dimension":"USD","limit":"900"}],"definitions":[],"variables":[{"quote":"hall 600","author":"Ana","origin":null,"name":"hall","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null},{"quote":"rest band","author":"Ana","origin":null,"name":"band","label":null,"kind":"amount","unit":null,"costs":[],"lower_bound":null,"upper_bound":null,"step":null,"weight":"1","group":null}],"constraints":[{"quote":"hall 600","author":"Ana","origin":null,"id":"r1","expression":"hall == 600","constraint_type":"hard","priority":0,"description":null}],"objective":null,"weights":[],"shortfall":"drop_fewest","leftover":{"policy":"rest","lines":["band"]},"assumptions":[],"locale":null,"numbering":["budget:USD","r1"]},"result":{"status":"optimal","values":{"hall":"600.00","band":"300.00"},"spend":{"hall":{"USD":"600.00"},"band":{"USD":"300.00"}},"budgets":[{"dimension":"USD","limit":"900.00","used":"900.00","left":"0.00"}],"scores":{},"objective_value":null,"hard":[{"id":"budget:USD","text":"used(USD) <= 900","priority":null,"unit":"USD","slack":"0.00","rounded":false},{"id":"r1","text":"hall == 600","priority":null,"unit":"USD","slack":"0.00","rounded":false}],"kept":[],"dropped":[],"ranges":{"hall":{"floor":"600.00","cap":"600.00"},"band":{"floor":"0.00","cap":null}},"shared":["band"],"unaffordable":[],"conflict":[],"gap":null,"fixes":[],"explained":true,"unbounded":null},"edits":[]}');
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


