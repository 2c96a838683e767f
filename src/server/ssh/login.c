#include "server/ssh/login.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ATTEMPTS = 24 };

/* Ends the connection unless it may try, under this name. */
static void check_attempt(struct connection *connection, const char *name)
{
    if (connection->admitted)
        _exit(EXIT_SUCCESS);
    if (!connection->named) {
        connection->named = true;
        text_copy(connection->name, sizeof connection->name, name);
        connection_ask(connection, phrase_format("name %s", connection->name).text, NULL);
    }
    if (strcmp(name, connection->name) != 0 || ++connection->attempts > MOST_ATTEMPTS)
        connection_refuse(connection, "Too many attempts to log in.");
}

static int try_nothing(ssh_session session, const char *name, void *connection)
{
    (void)session;
    check_attempt(connection, name);
    return SSH_AUTH_DENIED;
}

/* A client first asks whether a key would do. Only a signature that libssh has verified is proof.
 */
static int try_key(ssh_session session, const char *name, struct ssh_key_struct *key,
                   char signature, void *data)
{
    struct connection *connection = data;
    bool is_signed = signature == SSH_PUBLICKEY_STATE_VALID;
    struct phrase line = phrase_format(is_signed ? "signed " : "offered ");
    unsigned char *hash = NULL;
    size_t length = 0;
    check_attempt(connection, name);
    if ((!is_signed && signature != SSH_PUBLICKEY_STATE_NONE) ||
        ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK)
        return SSH_AUTH_DENIED;
    for (size_t i = 0; i < length; i++)
        text_append(line.text, sizeof line.text, "%02x", hash[i]);
    ssh_clean_pubkey_hash(&hash);

    enum ruling ruling = connection_ask(connection, line.text, NULL);
    connection->admitted = is_signed && ruling == RULING_YES;
    if (ruling != RULING_NEEDS_PASSPHRASE)
        return ruling == RULING_YES ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_INTERACTIVE | SSH_AUTH_METHOD_PASSWORD);
    return SSH_AUTH_PARTIAL;
}

static int try_passphrase(ssh_session session, const char *name, const char *guess, void *data)
{
    struct connection *connection = data;
    (void)session;
    check_attempt(connection, name);
    connection->has_guessed = true;
    connection->admitted =
        connection_ask(connection, phrase_format("passphrase %.200s", guess).text, NULL) ==
        RULING_YES;
    return connection->admitted ? SSH_AUTH_SUCCESS : SSH_AUTH_DENIED;
}

/* Keyboard-interactive has no callback of its own. Returning 1 has libssh refuse the message, as
 * it must every forwarding and other request that ends up here. */
static int converse(ssh_session session, ssh_message message, void *data)
{
    struct connection *connection = data;
    if (ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return ssh_message_type(message) == SSH_REQUEST_SERVICE
                   ? ssh_message_service_reply_success(message)
                   : 1;
    const char *guess = "";
    if (ssh_message_auth_kbdint_is_response(message)) {
        guess = ssh_userauth_kbdint_getnanswers(session) == 1
                    ? ssh_userauth_kbdint_getanswer(session, 0)
                    : NULL;
    } else {
        check_attempt(connection, ssh_message_auth_user(message));
        if (!connection->is_public)
            return ssh_message_auth_interactive_request(
                       message, "", connection->has_guessed ? "That was not it." : "", 1,
                       (const char *[]){"The game's passphrase: "}, (char[]){0}) != SSH_OK;
    }
    if (!guess || !connection->named ||
        try_passphrase(session, connection->name, guess, connection) != SSH_AUTH_SUCCESS)
        return 1;
    return ssh_message_auth_reply_success(message, 0) != SSH_OK;
}

void login_prepare(struct connection *connection, struct ssh_server_callbacks_struct *callbacks)
{
    callbacks->userdata = connection;
    callbacks->auth_none_function = try_nothing;
    callbacks->auth_pubkey_function = try_key;
    callbacks->auth_password_function = try_passphrase;
    ssh_set_message_callback(connection->session, converse, connection);
    /* Even a public server refuses "none", so that a visitor who has a key gets to show it. */
    ssh_set_auth_methods(connection->session, SSH_AUTH_METHOD_PUBLICKEY |
                                                  SSH_AUTH_METHOD_INTERACTIVE |
                                                  SSH_AUTH_METHOD_PASSWORD);
}
