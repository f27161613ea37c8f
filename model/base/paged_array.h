#pragma once

#include <array>
#include <memory>
#include <vector>

namespace mw {

/// A large array that costs only where it is written to. What was never written is `T()`.
template <class T>
class PagedArray {
public:
    explicit PagedArray(size_t size = 0) : pages_((size + pageSize - 1) / pageSize) {}

    T operator[](size_t index) const {
        const auto& page = pages_[index / pageSize];
        return page ? (*page)[index % pageSize] : T();
    }
    void set(size_t index, const T& value) {
        auto& page = pages_[index / pageSize];
        if (!page)
            page = std::make_unique<std::array<T, pageSize>>();
        (*page)[index % pageSize] = value;
    }
    bool empty() const { return pages_.empty(); }

private:
    static constexpr size_t pageSize = 512;
    std::vector<std::unique_ptr<std::array<T, pageSize>>> pages_;
};

} // namespace mw
