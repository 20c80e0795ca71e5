#include "net/sieve.h"

#include <enet/enet.h>
#include <string.h>

#include "net/transport.h"

#define NO_PEER ENET_PROTOCOL_MAXIMUM_PEER_ID

static size_t with_data(size_t head, enet_uint16 length_as_sent)
{
    size_t length = ENET_NET_TO_HOST_16(length_as_sent);
    return length >= 1 && length <= TRANSPORT_LIMIT ? head + length : 0;
}

/* With its data; 0 if we would never send it within a connection. */
static size_t size_of_command(const ENetProtocol *command)
{
    switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
        return sizeof command->acknowledge;
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
        return sizeof command->verifyConnect;
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
        return sizeof command->disconnect;
    case ENET_PROTOCOL_COMMAND_PING:
        return sizeof command->ping;
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
        return sizeof command->bandwidthLimit;
    case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE:
        return sizeof command->throttleConfigure;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return with_data(sizeof command->sendReliable, command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return with_data(sizeof command->sendUnsequenced, command->sendUnsequenced.dataLength);
    default:
        return 0;
    }
}

/* What is missing of it reads as zero. */
static ENetProtocol command_at(const uint8_t *bytes, size_t left)
{
    ENetProtocol command;
    memset(&command, 0, sizeof command);
    memcpy(&command, bytes, left < sizeof command ? left : sizeof command);
    return command;
}

static struct datagram sort_request(const uint8_t *bytes, size_t left)
{
    ENetProtocol command = command_at(bytes, left);
    int number = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
    bool is_request = number == ENET_PROTOCOL_COMMAND_CONNECT && left == sizeof command.connect;
    return (struct datagram){is_request ? DATAGRAM_CONNECT : DATAGRAM_OTHER,
                             .ticket = ENET_NET_TO_HOST_32(command.connect.data)};
}

static struct datagram sort_traffic(const uint8_t *bytes, size_t left)
{
    struct datagram traffic = {DATAGRAM_TRAFFIC};
    while (left > 0) {
        ENetProtocol command = command_at(bytes, left);
        size_t size = size_of_command(&command);
        if (size == 0 || size > left) {
            return (struct datagram){DATAGRAM_OTHER};
        }
        if ((command.header.command & ENET_PROTOCOL_COMMAND_MASK) ==
            ENET_PROTOCOL_COMMAND_ACKNOWLEDGE) {
            traffic.acknowledges = true;
            traffic.sent_ms = ENET_NET_TO_HOST_16(command.acknowledge.receivedSentTime);
        }
        bytes += size;
        left -= size;
    }
    return traffic;
}

struct datagram sieve_sort(const uint8_t *bytes, size_t size)
{
    if (size <= sizeof(ENetProtocolHeader)) {
        return (struct datagram){DATAGRAM_OTHER};
    }
    int first_word = bytes[0] << 8 | bytes[1];
    if ((first_word & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) {
        return (struct datagram){DATAGRAM_OTHER};
    }
    bool is_timed = (first_word & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    size_t head = is_timed ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    return (first_word & NO_PEER) == NO_PEER ? sort_request(bytes + head, size - head)
                                             : sort_traffic(bytes + head, size - head);
}
