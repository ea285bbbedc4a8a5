#include <gcrypt.h>

int main(void) { return !gcry_check_version(NULL); }
