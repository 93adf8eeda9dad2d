package org.mlir4j.lsp;

import java.io.BufferedInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.mlir4j.ir.Context;

/**
 * A language server for MLIR and PDLL.
 *
 * {@snippet :
 * Server.serve(in, out, Settings.NONE, settings -> Context.create());
 * }
 */
public final class Server {
  private Server() {}

  /**
   * Talks to an editor until it says to exit or its stream ends.
   *
   * @param settings those to which the editor's are added
   * @param contexts makes a new context with the dialects that settings name
   * @return whether the editor asked to shut down first, as it should
   */
  public static boolean serve(
      InputStream in, OutputStream out, Settings settings, Function<Settings, Context> contexts) {
    try (Lane requests = new Lane(contexts);
        Lane checks = new Lane(contexts)) {
      CompletableFuture<LanguageClient> editor = new CompletableFuture<>();
      Session session = new Session(settings, requests, checks, editor::join);
      Launcher<LanguageClient> launcher =
          new Launcher.Builder<LanguageClient>()
              .setLocalServices(List.of(session, session.documents))
              .setClassLoader(Server.class.getClassLoader())
              .setRemoteInterface(LanguageClient.class)
              .setInput(new BufferedInputStream(in))
              .setOutput(out)
              .setExecutorService(
                  Executors.newThreadPerTaskExecutor(work ->
                      Thread.ofPlatform()
                          .daemon()
                          .unstarted(() -> {
                            try {
                              work.run();
                            } finally {
                              session.exit();
                            }
                          })))
              .create();
      editor.complete(launcher.getRemoteProxy());
      var _ = launcher.startListening();
      return session.ended.join();
    }
  }
}
