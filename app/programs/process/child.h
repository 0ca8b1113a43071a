#pragma once

#include "app/programs/process/output.h"
#include "app/programs/program.h"

#include <array>
#include <functional>
#include <stop_token>

namespace tansaku::programs {

struct Limits {
    /// Of processor time.
    double seconds = 60;
    std::int64_t megabytes = 1024;
};

/// A program that runs under tansaku-keeper, with `input` as all of its standard input. One thread
/// uses it; the token may be stopped from any.
class Child : public Output {
public:
    /// Throws `Refusal` when the command cannot be started.
    Child(const Program& program, const QByteArray& input, const Limits& limits,
          const std::stop_token& stop);
    ~Child() override;

    std::optional<Piece> next() override;
    void expectEnd() override;
    Ending finish() override;

private:
    class Descriptor {
    public:
        Descriptor() = default;
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor() { reset(); }

        void reset(int number = -1);
        [[nodiscard]] int number() const { return number_; }

    private:
        int number_ = -1;
    };

    void spawn(const Program& program, const QByteArray& input);
    /// Returns whether a bulletin came.
    bool listen(int flags);
    void dismiss() const;
    /// For a limit that only the reader can see.
    void dismissAs(Fate fate);
    void wait();
    [[nodiscard]] double seconds() const;
    Ending collect();

    Limits limits_;
    /// On the reading thread's own clock.
    double readingBegan_;
    int keeper_ = 0;
    Descriptor socket_;
    /// Standard output and standard error.
    std::array<Descriptor, 2> streams_;
    Ending latest_;
    /// The seconds spent waiting for it, which leaves out the time that it waited for us.
    double waited_ = 0;
    std::optional<double> deadline_;
    std::optional<Fate> dismissedAs_;
    std::array<char, 65536> buffer_{};
    std::optional<std::stop_callback<std::function<void()>>> onStop_;
};

} // namespace tansaku::programs
