#include "server/ssh/relay.h"

#include "concentration/base/system.h"
#include "server/limits.h"
#include "server/ssh/login.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BLOCK_SIZE = 16384, RESIZE_COST = 128, PARTING_TIME = 1000, MOST_VARIABLES = 32 };

/* A process has one connection. */
static struct {
    struct connection connection;
    ssh_channel channel;
    int terminal;        /* the game's, or -1 */
    struct winsize size; /* zero until a terminal is asked for */
    bool line_mode, ended;
    int variables;
    millis deadline;
    millis allowance, allowed_at; /* the bytes of input that may still come, as of that moment */
} relay = {.terminal = -1};

static void spend(uint32_t bytes)
{
    millis now = system_now();
    relay.allowance =
        sooner(relay.allowance + (now - relay.allowed_at) * limits.input_a_second / 1000,
               limits.input_burst) -
        bytes;
    relay.allowed_at = now;
    if (relay.allowance < 0)
        connection_refuse(&relay.connection, "You sent too much, too fast.");
}

static int resize(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                  int height, void *data)
{
    (void)session, (void)channel, (void)width, (void)height, (void)data;
    relay.size.ws_col = (unsigned short)(columns == 0  ? 80
                                         : columns < 0 ? limits.columns
                                                       : smaller(columns, limits.columns));
    relay.size.ws_row = (unsigned short)(rows == 0  ? 24
                                         : rows < 0 ? limits.rows
                                                    : smaller(rows, limits.rows));
    spend(RESIZE_COST);
    if (relay.terminal >= 0)
        ioctl(relay.terminal, TIOCSWINSZ, &relay.size);
    return 0;
}

/* The hub keeps only the few that it trusts. */
static int take_variable(ssh_session session, ssh_channel channel, const char *name,
                         const char *value, void *data)
{
    (void)session, (void)channel, (void)data;
    return relay.connection.started || ++relay.variables > MOST_VARIABLES ||
           !channel_say(relay.connection.hub, "variable %.20s %.100s", name, value);
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *type, int columns,
                         int rows, int width, int height, void *data)
{
    take_variable(session, channel, "TERM", type, data);
    return resize(session, channel, columns, rows, width, height, data);
}

static int start(const char *command)
{
    struct connection *connection = &relay.connection;
    if (relay.connection.started)
        return 1;
    relay.connection.started = true;
    relay.line_mode = command != NULL;
    if (command && strcmp(command, "line") != 0)
        connection_refuse(connection, "There is no shell here. The only command is: line");
    else if (relay.size.ws_col == 0)
        connection_refuse(connection, "The game needs a terminal; use ssh -t.");
    else
        connection_ask(connection,
                       phrase_format("start %s %d %d", command ? "line" : "screen",
                                     relay.size.ws_col, relay.size.ws_row)
                           .text,
                       &relay.terminal);
    system_set_nonblocking(relay.terminal);
    relay.deadline = system_now() + limits.idle;
    return 0;
}

static int start_screen(ssh_session session, ssh_channel channel, void *data)
{
    (void)session, (void)channel, (void)data;
    return start(NULL);
}

static int start_command(ssh_session session, ssh_channel channel, const char *command, void *data)
{
    (void)session, (void)channel, (void)data;
    return start(command);
}

/* What a game is too busy to take is dropped, as a terminal's own buffer would drop it. */
static int take_input(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                      int is_error, void *data)
{
    (void)session, (void)channel, (void)is_error, (void)data;
    spend(length);
    if (relay.terminal >= 0 && write(relay.terminal, bytes, length) > 0)
        relay.deadline = system_now() + limits.idle;
    return (int)length;
}

/* One session, and no other kind of channel. */
static ssh_channel open_channel(ssh_session session, void *data)
{
    static struct ssh_channel_callbacks_struct callbacks = {
        .channel_data_function = take_input,
        .channel_pty_request_function = take_terminal,
        .channel_pty_window_change_function = resize,
        .channel_env_request_function = take_variable,
        .channel_shell_request_function = start_screen,
        .channel_exec_request_function = start_command,
    };
    (void)data;
    if (!relay.connection.admitted || relay.channel || !(relay.channel = ssh_channel_new(session)))
        return NULL;
    ssh_callbacks_init(&callbacks);
    ssh_set_channel_callbacks(relay.channel, &callbacks);
    return relay.channel;
}

static bool is_sending(void)
{
    return ssh_get_poll_flags(relay.connection.session) & SSH_WRITE_PENDING;
}

/* The game is not read while the visitor does not read, so nothing piles up here. */
static uint32_t room_for_output(void)
{
    uint32_t window =
        relay.terminal < 0 || is_sending() ? 0 : ssh_channel_window_size(relay.channel);
    return window < BLOCK_SIZE ? window : BLOCK_SIZE;
}

static void pass_output(void)
{
    char block[BLOCK_SIZE];
    ssize_t count = read(relay.terminal, block, room_for_output());
    if (count > 0)
        ssh_channel_write(relay.channel, block, (uint32_t)count);
    relay.ended = count == 0 || (count < 0 && errno != EAGAIN);
}

static bool is_connected(void)
{
    return !(ssh_get_status(relay.connection.session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) &&
           !(relay.channel && ssh_channel_is_closed(relay.channel));
}

static void carry(ssh_event event)
{
    struct connection *connection = &relay.connection;
    while (is_connected() && !relay.ended && !*connection->goodbye) {
        struct pollfd watches[] = {
            {.fd = ssh_get_fd(connection->session), .events = is_sending() ? POLLOUT : POLLIN},
            {.fd = connection->hub, .events = POLLIN},
            {.fd = room_for_output() > 0 ? relay.terminal : -1, .events = POLLIN},
        };
        millis now = system_now();
        if (now >= relay.deadline ||
            poll(watches, LENGTH(watches), (int)(relay.deadline - now)) == 0)
            connection_refuse(connection, relay.connection.started
                                              ? "You were idle for too long."
                                              : "You took too long to log in.");
        if (watches[1].revents)
            connection_take_ruling(connection, &(struct hub_ruling){0}, NULL);
        if (watches[2].revents)
            pass_output();
        if (watches[0].revents && ssh_event_dopoll(event, 0) == SSH_ERROR)
            return;
    }
}

/* A game that is cut short cannot put the visitor's terminal right, so that is done here. */
static void part(ssh_event event)
{
    const char *goodbye = relay.connection.goodbye;
    if (relay.connection.started && is_connected()) {
        struct phrase words =
            phrase_format("%s%s\r\n",
                          relay.terminal < 0 || relay.line_mode
                              ? ""
                              : "\033[?1000l\033[?1006l\033[?2004l\033[m\033[?25h\033[?1049l",
                          goodbye);
        if (*goodbye)
            ssh_channel_write_stderr(relay.channel, words.text, (uint32_t)strlen(words.text));
        ssh_channel_request_send_exit_status(relay.channel, *goodbye != '\0');
        ssh_channel_close(relay.channel);
    }
    close(relay.terminal);
    close(relay.connection.hub);
    for (millis end = system_now() + PARTING_TIME; system_now() < end;)
        if (ssh_event_dopoll(event, PARTING_TIME) != SSH_OK ||
            !ssh_is_connected(relay.connection.session))
            break;
}

void relay_run(ssh_bind bind, int socket, int hub, bool is_public)
{
    static struct ssh_server_callbacks_struct callbacks = {.channel_open_request_session_function =
                                                               open_channel};
    ssh_session session = ssh_new();
    ssh_event event = ssh_event_new();

    relay.connection = (struct connection){.session = session, .hub = hub, .is_public = is_public};
    relay.deadline = system_now() + limits.login;
    if (!session || !event || ssh_bind_accept_fd(bind, session, socket) != SSH_OK)
        return;
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION, "no");
    login_prepare(&relay.connection, &callbacks);
    ssh_callbacks_init(&callbacks);
    ssh_set_server_callbacks(session, &callbacks);
    ssh_set_blocking(session, false);
    system_set_nonblocking(socket);
    if (ssh_handle_key_exchange(session) == SSH_ERROR ||
        ssh_event_add_session(event, session) != SSH_OK)
        return;
    carry(event);
    /* The game also ends when the hub does, and may be the first to notice. */
    if (relay.ended && !*relay.connection.goodbye)
        connection_ask(&relay.connection, "ended", NULL);
    part(event);
}
