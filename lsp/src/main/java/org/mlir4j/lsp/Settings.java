package org.mlir4j.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;

/**
 * What the user has told the server. Nothing of it comes from a file that the server finds itself.
 *
 * @param dialects jars, class folders, and TableGen or IRDL files
 * @param includeFolders where TableGen and PDLL look for included files
 * @param macros for TableGen's {@code #ifdef}
 * @param allowUnregistered whether ops of unknown dialects are accepted in generic form
 */
public record Settings(
    List<String> dialects,
    List<String> includeFolders,
    List<String> macros,
    boolean allowUnregistered) {
  /** Only the dialects that are built in. */
  public static final Settings NONE = new Settings(List.of(), List.of(), List.of(), false);

  /** These settings and those that an editor has sent, bare or under the key {@code mlir4j}. */
  Settings plus(JsonObject sent) {
    JsonObject own = sent.get("mlir4j") instanceof JsonObject section ? section : sent;
    JsonElement allow = own.get("allowUnregistered");
    if (allow != null && !(allow instanceof JsonPrimitive flag && flag.isBoolean())) {
      throw MlirException.of("the setting allowUnregistered is true or false, not %s", allow);
    }
    return new Settings(
        plus(dialects, own, "dialects"),
        plus(includeFolders, own, "includeFolders"),
        plus(macros, own, "macros"),
        allow == null ? allowUnregistered : allow.getAsBoolean());
  }

  private static List<String> plus(List<String> given, JsonObject sent, String key) {
    JsonElement value = sent.get(key);
    // Lua cannot tell an empty list from an empty object.
    if (value == null || (value instanceof JsonObject empty && empty.isEmpty())) {
      return given;
    }
    if (!(value instanceof JsonArray list
        && list.asList().stream().allMatch(JsonElement::isJsonPrimitive))) {
      throw MlirException.of("the setting %s is a list of strings, not %s", key, value);
    }
    return Stream.concat(given.stream(), list.asList().stream().map(JsonElement::getAsString))
        .distinct()
        .toList();
  }
}
