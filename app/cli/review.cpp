#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/coaching/game_review.h"
#include "app/coaching/review_text.h"

namespace hexwright {

ExitStatus reviewCommand(Call& call) {
    call.option({"json"}, QCoreApplication::translate("Review", "print the review as JSON"));
    call.readsFiles();
    if (const auto status = call.parse(QCoreApplication::translate("Review", "GAME"), 1, 1)) {
        return *status;
    }
    const std::optional<LoadedGame> loaded = call.loadGame(call.operands().front());
    if (!loaded) {
        return ExitStatus::BadInput;
    }
    GameReview review(*loaded->record);
    // Ctrl+C ends it early, with the turns so far.
    for (const TerminalProgress terminal;
         terminal.show(review.judged().size(), review.turns().size()) && review.waitForNext();) {
    }
    if (call.isSet("json")) {
        call.printJson(reviewReport(review.record(), review.judged()));
    } else {
        call.out() << ReviewText::report(review.record(), review.judged()).join('\n') << "\n";
    }
    return review.finished() ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace hexwright
