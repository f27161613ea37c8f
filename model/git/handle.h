#pragma once

#include <git2.h>

namespace mw::git {

/// A libgit2 object that frees itself. `out()` is the out-parameter that fills it.
template <class T, void (*release)(T*)>
class Handle {
public:
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { release(object_); }
    T** out() { return &object_; }
    operator T*() const { return object_; }

private:
    T* object_ = nullptr;
};

/// Starts libgit2 once.
void startLibrary();
/// Throws libgit2's last error when `status` is one.
void require(int status);

} // namespace mw::git
