// The public header, from C++.
#include <nonet.h>

#include <iostream>
#include <memory>

int main() {
    std::unique_ptr<nonet_batch, decltype(&nonet_batch_free)> batch(
        nonet_batch_create(NONET_KERNEL_BEST), nonet_batch_free);
    const nonet_grid empty{};
    uint8_t verdict = NONET_INVALID;
    nonet_batch_solve(batch.get(), &empty, 1, nullptr, nullptr, &verdict);
    std::cout << nonet_version() << ' ' << nonet_status_name(nonet_status(verdict)) << '\n';
}
