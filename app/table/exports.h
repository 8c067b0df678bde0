#pragma once

#include "engine/state/state.h"

#include <QCoreApplication>

class QImage;
class QWidget;

namespace hexwright {

// Asking where to save, and saying what went wrong: the same in a game and in the sandbox.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
public:
    // Empty if the user gives up.
    static QString askForPath(QWidget* parent, const QString& title, const QString& filter, const QString& suffix);
    static QString askForGame(QWidget* parent, const QString& folder);
    // `inputs` are the files that it is made from.
    static bool write(QWidget* parent, const QString& path, std::string_view bytes, const QStringList& inputs = {});
    static void savePosition(QWidget* parent, const Rulebook& rules, const State& state);
    static void savePicture(QWidget* parent, const QImage& image, const QStringList& inputs = {});
    // Without waiting for an answer.
    static void warn(QWidget* parent, const QString& text, const Problems& problems = {}, const QString& file = {});
    static void warnOfDamage(QWidget* parent, const QString& path, const Problems& problems);
};

} // namespace hexwright
