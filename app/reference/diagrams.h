#pragma once

#include <QImage>
#include <QPalette>

// The reference's pictures. They are positions in resources/rules/diagrams.yaml, drawn and fought by the engine.
namespace hexwright {

struct Diagram {
    QImage picture;
    QString caption;
};

QStringList diagramIds();
// In the current language. Nothing if the section has none.
std::optional<Diagram> diagramFor(const QString& id, const QPalette& palette, int width);

} // namespace hexwright
