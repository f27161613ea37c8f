#include "model/base/cancel.h"

#include "model/base/tr.h"

#include <utility>

namespace mw {
namespace {
thread_local const Cancel* innermostCancel = nullptr;
} // namespace

Cancelled::Cancelled() : Error(Tr::tr("Cancelled. Your work is as it was.")) {}

void Cancel::check() const {
    if (requested())
        throw Cancelled();
}

const Cancel& Cancel::current() {
    thread_local const Cancel unused;
    return innermostCancel != nullptr ? *innermostCancel : unused;
}

CancelScope::CancelScope(Cancel cancel)
    : cancel_(std::move(cancel)), outer_(std::exchange(innermostCancel, &cancel_)) {}

CancelScope::~CancelScope() {
    innermostCancel = outer_;
}

} // namespace mw
