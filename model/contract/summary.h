#pragma once

#include "model/cache/notes.h"
#include "model/contract/contract.h"

/// The typed view of a file as notes, from which it is made again without the file being parsed.
namespace mw {

void summarise(const Contract& contract, cache::NoteTaker& notes);
void summarise(const Product& product, cache::NoteTaker& notes);

/// What `readContract` and `readProduct` give for the `document` of which the notes were taken.
std::optional<Contract> contractFrom(const cache::Notes& notes, const yaml::Document& document);
std::optional<Product> productFrom(const cache::Notes& notes, const yaml::Document& document);

} // namespace mw
