#pragma once

namespace mw::ui {

class Banner;
class OpenFile;

/// Says that the file changed on disk while it had edits here, and offers the ways to settle that.
void offerMerge(Banner& banner, OpenFile& file);

} // namespace mw::ui
