#pragma once

#include <memory>

class QMimeData;

// Tiles on the clipboard: their YAML as text, and their pictures beside it, since the pack that they came from may go.
namespace hexwright {

class PackDocument;

// The selected ones.
std::unique_ptr<QMimeData> clippingOf(const PackDocument& document);

// After the selection. False if it holds no tiles.
bool pasteClipping(PackDocument& document, const QMimeData& clipping);

} // namespace hexwright
