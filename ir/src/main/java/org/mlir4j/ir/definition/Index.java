package org.mlir4j.ir.definition;

import java.util.Collection;
import java.util.List;

/**
 * Lists what one compilation declared. The processor writes it.
 *
 * <p>A key is {@code "NAME op"}, {@code "NAME type"}, {@code "NAME attribute"}, {@code "NAME
 * dialect"}, {@code "pass NAME"}, or an op's or trait's name and the class of what is attached to
 * it.
 */
public interface Index {
  /** Adds what is listed under the key, newly made. */
  void find(String key, List<Object> into);

  /** Adds every key. */
  void keys(Collection<String> into);

  /** The start of a key, by which an index finds the package to ask. */
  static String group(String key) {
    int end = key.indexOf(' ');
    int dot = key.indexOf('.');
    return key.substring(0, dot >= 0 && dot < end ? dot : end);
  }
}
