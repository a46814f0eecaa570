package dev.gridlog.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.limits.Limits;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Runs Javalin's routes, which may wait for a slow client, on threads of their own. Jetty's pool
 * can then stay small, so that a crowd of sockets is served by a few threads and not by hundreds
 * that starve the rest of the process.
 */
final class BlockingRoutes extends Handler.Wrapper {
  /** Those beyond the API's calls serve the pages. */
  private static final int THREADS = Limits.HTTP_CALLS_AT_ONCE + 250;

  private static final int IDLE_SECONDS = 10;

  private final ExecutorService threads =
      new ThreadPoolExecutor(
          0,
          THREADS,
          IDLE_SECONDS,
          SECONDS,
          new SynchronousQueue<>(),
          task -> new Thread(task, "route"));

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    try {
      threads.execute(
          () -> request.getContext().run(() -> route(request, response, done), request));
    } catch (RejectedExecutionException swamped) {
      Response.writeError(request, response, done, HttpStatus.SERVICE_UNAVAILABLE_503);
    }
    return true;
  }

  private void route(Request request, Response response, Callback done) {
    try {
      if (!super.handle(request, response, done)) {
        Response.writeError(request, response, done, HttpStatus.NOT_FOUND_404);
      }
    } catch (Exception e) {
      done.failed(e);
    }
  }

  @Override
  protected void doStop() throws Exception {
    threads.shutdown();
    super.doStop();
  }
}
