package org.mlir4j.capi;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pipeline;

/** An {@code MlirOpPassManager}: the passes for one kind of op, to which C may add at any time. */
final class PassNest implements PassItem {
  static final String ANY = "any";

  private String anchor;

  private final List<PassItem> items = new ArrayList<>();

  PassNest(String anchor) {
    this.anchor = anchor;
  }

  PassNest nest(String opName) {
    PassNest inner = new PassNest(opName);
    items.add(inner);
    return inner;
  }

  void add(ExternalPass pass) {
    items.add(pass);
  }

  void add(NamedPass pass) {
    items.add(new PassItem.Written(pass.passName()));
  }

  /** Adds passes, once their names and options are checked. */
  void add(String passes, Context context) {
    Pipeline.empty().nest(anchor, parse(passes)).check(context);
    if (!passes.isBlank()) {
      items.add(new PassItem.Written(passes.strip()));
    }
  }

  /**
   * Takes the anchor and the passes of text such as {@code builtin.module(cse)}, in place of its
   * own.
   */
  void replace(String text, Session session) {
    String whole = text.strip();
    int open = whole.indexOf('(');
    if (open <= 0 || !whole.endsWith(")")) {
      throw MlirException.of(
          "a pipeline must be wrapped in the name of its op, as in 'builtin.module(...)'");
    }
    PassNest other = new PassNest(whole.substring(0, open).strip());
    other.add(whole.substring(open + 1, whole.length() - 1), session.context());
    clear(session);
    anchor = other.anchor;
    items.addAll(other.items);
  }

  /** Destroys the passes, and the nests with their handles. */
  void clear(Session session) {
    for (PassItem item : items) {
      if (item instanceof PassNest inner) {
        inner.clear(session);
        session.release(inner);
      } else if (item instanceof ExternalPass pass) {
        pass.destroy();
      }
    }
    items.clear();
  }

  private static Pipeline parse(String passes) {
    return Pipeline.parse(ANY + "(" + passes + ")");
  }

  /** The external passes at any depth. */
  List<ExternalPass> externals() {
    List<ExternalPass> found = new ArrayList<>();
    for (PassItem item : items) {
      if (item instanceof PassNest inner) {
        found.addAll(inner.externals());
      } else if (item instanceof ExternalPass pass) {
        found.add(pass);
      }
    }
    return found;
  }

  /** What to run on an op, which must be of this nest's kind. */
  Pipeline pipelineFor(Operation root) {
    if (!anchor.equals(ANY) && !anchor.equals(root.opName())) {
      throw MlirException.at(
          root.location(), "a pass manager for '%s' cannot run on '%s'", anchor, root.opName());
    }
    return pipeline(root.opName());
  }

  private Pipeline pipeline(String opName) {
    Pipeline pipeline = Pipeline.empty();
    for (PassItem item : items) {
      pipeline =
          switch (item) {
            case PassNest inner ->
                pipeline.nest(inner.effectiveAnchor(), inner.pipeline(inner.effectiveAnchor()));
            case ExternalPass pass when pass.anchor.isEmpty() || pass.anchor.equals(opName) ->
                pipeline.add(pass.name, pass);
            case ExternalPass pass ->
                pipeline.nest(pass.anchor, Pipeline.empty().add(pass.name, pass));
            case PassItem.Written written -> pipeline.then(parse(written.text()));
          };
    }
    return pipeline;
  }

  /** A nest for any op runs only on those that its passes are for. */
  private String effectiveAnchor() {
    return items.stream()
        .map(item -> item instanceof ExternalPass pass ? pass.anchor : "")
        .filter(name -> anchor.equals(ANY) && !name.isEmpty())
        .findFirst()
        .orElse(anchor);
  }

  @Override
  public String text() {
    return items.stream().map(PassItem::text).collect(Collectors.joining(",", anchor + "(", ")"));
  }
}
