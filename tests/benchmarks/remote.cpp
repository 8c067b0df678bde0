#include "app/table/game_table.h"
#include "tests/network/tables.h"
#include "tests/support/records.h"

#include <QApplication>
#include <benchmark/benchmark.h>

namespace hexwright::test {
namespace {

void spinUntil(const std::function<bool()>& done) {
    QTimer wake;
    wake.start(2);
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

// From an action at one program until the other's table has been painted with it, over a whole game. Both programs are
// on one thread here, so their work adds up. The argument is 1 for a broker.
void showRemoteMove(benchmark::State& timer) {
    TableOptions{.pace = Pace::Instant}.save();
    const Broker broker("allow_anonymous true\nset_tcp_nodelay true\n");
    const Program host = hosting(gameFrom(duelText), timer.range() == 0 ? onLoopback() : broker.route());
    const Program guest = joining(*host, {"Ben"});
    spinUntil([&] { return host->match() && guest->match(); });
    GameTable table;
    table.resize(1260, 740);
    QElapsedTimer clock;
    double arrival = 0;
    QObject::connect(guest->match().get(), &Match::advanced, &table, [&] { arrival = millisecondsOf(clock); });
    table.sitting().setMatch(guest->match(), guest->folders(), false);
    table.show();
    Random random(1);
    std::vector<double> times;
    std::vector<double> arrivals;
    while (timer.KeepRunning()) {
        while (!host->match()->finished()) {
            const QDeadlineTimer rest(200); // as between a person's moves
            spinUntil([&] { return rest.hasExpired(); });
            clock.start();
            const bool fromAfar = actAtRandom(*host, random);
            std::ignore = fromAfar || actAtRandom(*guest, random);
            spinUntil([&] { return host->ledger()->steps() == guest->ledger()->steps(); });
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
            if (fromAfar) {
                times.push_back(millisecondsOf(clock));
                arrivals.push_back(arrival);
            }
        }
    }
    std::ranges::sort(times);
    std::ranges::sort(arrivals);
    timer.counters["median arrival ms"] = arrivals[arrivals.size() / 2];
    timer.counters["longest arrival ms"] = arrivals.back();
    timer.counters["moves"] = static_cast<double>(times.size());
    timer.counters["median ms"] = times[times.size() / 2];
    timer.counters["longest ms"] = times.back();
}
BENCHMARK(showRemoteMove)->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

// From joining until 20 MB of pictures are unpacked at the guest's, while the two play as fast as they can.
void sendPictures(benchmark::State& timer) {
    const PackFolder folder;
    const PackFile pack = picturedFaction(folder, "rats", 20, 1 << 20);
    const Broker broker("allow_anonymous true\nset_tcp_nodelay true\n");
    QElapsedTimer clock;
    clock.start();
    const Program host = hosting(gameFrom(duelText), timer.range() == 0 ? onLoopback() : broker.route(), {pack});
    timer.counters["packing ms"] = millisecondsOf(clock);
    Random random(1);
    double longest = 0;
    while (timer.KeepRunning()) {
        const Program guest = joining(*host, {"Ben"});
        spinUntil([&] { return host->match() && guest->match(); });
        while (!guest->shelf().isWhole(host->table()->parcels.front())) {
            clock.start();
            std::ignore = actAtRandom(*host, random) || actAtRandom(*guest, random);
            spinUntil([&] { return host->ledger()->steps() == guest->ledger()->steps(); });
            longest = std::max(longest, millisecondsOf(clock));
            spinUntil([&] { return clock.hasExpired(20); });
        }
        timer.counters["moves meanwhile"] = host->ledger()->steps();
    }
    timer.counters["longest move ms"] = longest;
    timer.counters["MB"] = static_cast<double>(host->table()->parcels.front().pictures.size) / 1e6;
}
BENCHMARK(sendPictures)->Arg(0)->Arg(1)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexwright::test
