package org.mlir4j.capi;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.mlir4j.ir.Diagnostic;

/** The diagnostic handlers of one context. */
final class Reporter {
  private record Handler(long id, Callback handle, Callback delete) {}

  private final List<Handler> handlers = new CopyOnWriteArrayList<>();
  private final AtomicLong lastId = new AtomicLong();

  long attach(Callback handle, Callback delete) {
    Handler handler = new Handler(lastId.incrementAndGet(), handle, delete);
    handlers.addFirst(handler);
    return handler.id;
  }

  void detach(long id) {
    for (Handler handler : List.copyOf(handlers)) {
      if (handler.id == id && handlers.remove(handler) && handler.delete.isPresent()) {
        handler.delete.call();
      }
    }
  }

  /** Offers a diagnostic to the handlers, the newest first. An error that none takes is printed. */
  void report(Diagnostic diagnostic, Session session) {
    DiagnosticFunctions.Report report = new DiagnosticFunctions.Report(diagnostic);
    try {
      for (Handler handler : handlers) {
        if ((byte) handler.handle.call(session.handle(report)) != 0) {
          return;
        }
      }
    } finally {
      report.release(session);
    }
    if (diagnostic.severity() == Diagnostic.Severity.ERROR) {
      Entrance.log(diagnostic + "\n");
    }
  }

  void close() {
    handlers.forEach(handler -> detach(handler.id));
  }
}
