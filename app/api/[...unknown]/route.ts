import { ApiError } from "@/lib/api/errors";
import { failureResponse } from "@/lib/server/plumbing/http/failure";

const notFound = (): Response =>
  failureResponse(new ApiError("not_found", "There is no such route. See /api/openapi.json."));

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };
