#pragma once

#include "engine/state/random.h"

#include <QDir>

#include <memory>

class QMimeData;

namespace hexwright::test {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed) {}

    int below(qsizetype bound) { return random_.below(static_cast<int>(bound)); }
    bool oneIn(int times) { return below(times) == 0; }
    template <typename List>
    auto among(const List& list) {
        return *(std::begin(list) + below(std::ssize(list)));
    }

private:
    Random random_;
};

// What the monkey has at hand: files, things to paste and words to type. Every path is inside the user's documents.
class Props {
public:
    explicit Props(Dice& dice) : dice_(dice) {}

    // Puts back the files that have gone.
    static void layOut();

    // One that exists, and fits a file dialog's patterns if any does.
    QString file(const QStringList& patterns = {});
    QString newFile();
    QString folder();
    QString words();
    std::unique_ptr<QMimeData> clipping();
    // As another program would: changes, damages, removes or moves a file. Says what it did.
    QString meddle();

private:
    Dice& dice_;
};

} // namespace hexwright::test
