package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.mlir4j.cli.query.Queries;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.FileParser;

/** {@code mlir4j query}: finds ops by matchers in one file, or names in many. */
record QueryCommand(Console console) {
  private static final Flag COMMAND =
      new Flag("c", "COMMAND", "Run a command, such as 'm hasOpName(\"arith.addi\")' or 'help'");
  private static final Flag SCRIPT =
      new Flag(
          "f", "FILE", "Run the commands of a file; without -c or -f, those on standard input");
  static final List<Flag> FLAGS =
      UserDialects.withFlags(
          COMMAND, SCRIPT, NameSearch.DEFINITIONS, NameSearch.USES, OptFlags.HELP);

  /** Returns whether all commands succeeded, or whether a name was found. */
  boolean run(CommandLine line) {
    boolean hasCommands = line.has(COMMAND) || line.has(SCRIPT);
    Context context = UserDialects.context(line, console).allowUnregistered(true);
    if (line.has(NameSearch.DEFINITIONS) || line.has(NameSearch.USES)) {
      if (hasCommands) {
        throw MlirException.of("--defs and --refs cannot go with -c or -f");
      }
      return new NameSearch(console, context, line).run();
    }
    if (line.input().equals("-") && !hasCommands) {
      throw MlirException.of(
          "name a file, or give commands with -c or -f; standard input cannot hold both");
    }
    Queries queries = new Queries(read(context, console.read(line.input())));
    if (!hasCommands) {
      return converse(queries);
    }
    List<String> commands = new ArrayList<>(line.all(COMMAND));
    for (String script : line.all(SCRIPT)) {
      commands.addAll(Chunk.whole(console.read(script)).text().lines().toList());
    }
    for (int i = 0; i < commands.size() && !queries.isFinished(); i++) {
      console.print(queries.run(commands.get(i)));
    }
    return true;
  }

  /** Matches are shown where they stand in the text, not where their {@code loc} points. */
  private static Operation read(Context context, SourceFile source) {
    FileParser parser = new FileParser(context, source);
    Operation module = parser.ignoringLocations().module();
    module.verify();
    return module;
  }

  private boolean converse(Queries queries) {
    BufferedReader in = new BufferedReader(new InputStreamReader(console.in(), UTF_8));
    boolean prompts = Console.isTerminal();
    boolean succeeded = true;
    while (!queries.isFinished()) {
      console.log(prompts ? "query> " : "");
      try {
        String command = in.readLine();
        if (command == null) {
          break;
        }
        console.print(queries.run(command.replace("\uFEFF", "")));
      } catch (MlirException e) {
        console.report(e.diagnostic());
        succeeded = prompts;
      } catch (IOException e) {
        throw MlirException.of("cannot read standard input: %s", e.getMessage());
      }
    }
    return succeeded;
  }
}
