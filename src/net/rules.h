/* Two machines can play only if the same records give both the same states, and they read each
 * other's packets alike. After any change to either, this goes up by one. tests/golden/rules.txt
 * ties it to the pinned hashes. */
#ifndef TTYCADE_NET_RULES_H
#define TTYCADE_NET_RULES_H

#define RULES_VERSION 1

#endif
