#pragma once

#include "model/base/archive.h"

namespace mw {

/// A list that is empty in most of its many owners, and then takes one pointer's room.
template <class T>
class RareList {
public:
    using value_type = T;
    RareList() = default;
    RareList(const RareList& other) : items_(other.empty() ? nullptr : std::make_unique<std::vector<T>>(other.all())) {}
    RareList(RareList&&) noexcept = default;
    RareList& operator=(RareList other) noexcept {
        items_.swap(other.items_);
        return *this;
    }
    ~RareList() = default;

    const std::vector<T>& all() const {
        static const std::vector<T> none;
        return items_ ? *items_ : none;
    }
    auto begin() const { return all().begin(); }
    auto end() const { return all().end(); }
    size_t size() const { return all().size(); }
    bool empty() const { return all().empty(); }
    const T& front() const { return all().front(); }
    const T& operator[](size_t index) const { return all()[index]; }
    const T& at(size_t index) const { return all().at(index); }

    void add(T item) {
        if (!items_)
            items_ = std::make_unique<std::vector<T>>();
        items_->push_back(std::move(item));
    }

private:
    std::unique_ptr<std::vector<T>> items_;
};

template <Archive A, class T>
void transfer(A& archive, RareList<T>& list) {
    std::vector<T> items = list.all();
    transfer(archive, items);
    if constexpr (A::reads)
        for (T& item : items)
            list.add(std::move(item));
}

} // namespace mw
