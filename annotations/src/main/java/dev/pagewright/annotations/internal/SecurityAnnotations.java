package dev.pagewright.annotations.internal;

import java.util.Set;

/** The annotations that restrict who calls a method. Several frameworks share each simple name. */
public final class SecurityAnnotations {
  public static final Set<String> NAMES =
      Set.of(
          "PreAuthorize",
          "PostAuthorize",
          "PreFilter",
          "PostFilter",
          "Secured",
          "RolesAllowed",
          "DenyAll",
          "Authenticated",
          "PermissionsAllowed",
          "RequiresAuthentication",
          "RequiresPermissions",
          "RequiresRoles",
          "RequiresUser",
          "SaCheckLogin",
          "SaCheckPermission",
          "SaCheckRole",
          "SaCheckOr");

  private SecurityAnnotations() {}
}
