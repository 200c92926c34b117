#pragma once

#include <vector>

#include "client/ui/form.h"

namespace marbles::client {

/// A form as a screen reader meets it, in the order of reading: its stops, its passages, and each label that
/// is on neither and is no decoration.
std::vector<Element> elements_of(const Form& form);

}  // namespace marbles::client
