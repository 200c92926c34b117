#include "client/platform/desktop/desktop_host.h"

#include <gmock/gmock.h>

#include <atomic>
#include <numeric>

#include "client/online/api.h"
#include "tests/scenarios/loopback.h"

namespace marbles::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(DesktopHost, StorageJobsRunInOrderEvenIfTheirTasksAreDropped) {
  std::vector<int> done;
  {
    DesktopHost host;
    for (int job = 0; job < 200; ++job) host.storage().run([&done, job] { done.push_back(job); });
  }
  std::vector<int> in_order(200);
  std::iota(in_order.begin(), in_order.end(), 0);
  EXPECT_EQ(done, in_order);
}

TEST(DesktopHost, AJobsResultOrExceptionArrivesOnlyWhenItIsDelivered) {
  DesktopHost host;
  Task<int> answer = host.jobs().run([] { return 42; });
  EXPECT_FALSE(answer.is_done());
  EXPECT_THROW(host.wait(host.jobs().run([] { throw std::range_error("x"); })), std::range_error);
  EXPECT_EQ(host.wait(std::move(answer)), 42);
}

TEST(DesktopHost, ARedirectToAnotherPlaceIsNamedAndNotFollowed) {
  std::atomic<int> visits = 0;
  const scenarios::Loopback other(
      [&](const HttpRequest&) { return HttpReply{200, std::to_string(++visits)}; });
  const scenarios::Loopback moved(
      [&](const HttpRequest& request) { return HttpReply{301, "", 0s, other.url() + request.target}; });
  DesktopHost host;
  EXPECT_THAT(host.wait(fetch_info(http_to(host, moved.url()))).error().detail,
              HasSubstr("redirects to " + other.url()));
  EXPECT_EQ(visits, 0);
}

TEST(DesktopHost, ReadsRetryAfterAndRefusesAFlood) {
  const scenarios::Loopback busy([](const HttpRequest& request) {
    return request.target == "/" ? HttpReply{503, "", 17s} : HttpReply{200, std::string(2'000'000, '[')};
  });
  DesktopHost host;
  EXPECT_EQ(host.wait(host.fetch(busy.url(), {"/"}))->retry_after, 17s);
  EXPECT_THAT(host.wait(host.fetch(busy.url(), {"/flood"})).error(), HasSubstr("larger than"));
}

}  // namespace

}  // namespace marbles::client
