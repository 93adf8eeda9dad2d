package org.mlir4j.ir.text;

import java.util.LinkedHashMap;
import java.util.Map;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.location.SourceFile;

/**
 * Reads and writes the types and attributes that one file of bytecode keeps as text. They share its
 * resources.
 */
public final class EmbeddedText {
  private final FileScope scope = new FileScope(0);
  private final FileState file =
      new FileState(PrintOptions.DEFAULT, FileState.Phase.WITHOUT_ALIASES);
  private final Map<Resource, Integer> numbers = new LinkedHashMap<>();
  private final boolean sharesDistinct;

  /**
   * For a file in which the number of a distinct attribute holds throughout, or else in one text
   * only.
   */
  public EmbeddedText(boolean sharesDistinct) {
    this.sharesDistinct = sharesDistinct;
  }

  /** Reads a type or an attribute. */
  public Uniqued parse(Context context, byte[] text, boolean isType) {
    Parser in =
        new Parser(
            context,
            new SourceFile("<bytecode>", text),
            0,
            text.length,
            sharesDistinct ? scope : scope.fork());
    Uniqued value = isType ? in.type() : in.attribute();
    if (in.peek != Scanner.END) {
      throw in.expected("the end of the text");
    }
    return value;
  }

  /** The resource that is read under a name. */
  public Resource resource(String name) {
    return scope.resource(name);
  }

  /** Writes a type or an attribute. */
  public byte[] print(Uniqued value) {
    return new Printer(file).print(value).out.toBytes();
  }

  /** The position of a resource among the {@link #resources}. */
  public int numberOf(Resource resource) {
    return numbers.computeIfAbsent(resource, _ -> numbers.size());
  }

  /** The resources that were written or numbered, each with a name of its own. */
  public Map<Resource, String> resources() {
    file.resources.keySet().forEach(this::numberOf);
    Map<Resource, String> named = new LinkedHashMap<>();
    numbers.keySet().forEach(resource -> named.put(resource, file.nameOf(resource)));
    return named;
  }
}
