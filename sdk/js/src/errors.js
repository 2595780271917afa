/** Every failure is one of these, except an abort and a local file's own errors. */
export class ReverieError extends Error {
  name = this.constructor.name;
}

/** The address, the key or the config file cannot be used. */
export class ConfigError extends ReverieError {}

/** No whole reply came. A write may have been carried out all the same. */
export class ConnectionFailed extends ReverieError {}

/** A request, or the wait for a dream or an import, took too long. */
export class TimedOut extends ConnectionFailed {}

/** A dream or an import ended as `failed`. `job` is its report. */
export class JobFailed extends ReverieError {
  /** @param {string} message @param {{id: number, error: string | null}} job */
  constructor(message, job) {
    super(message);
    this.job = job;
  }
}

/** A refusal. Its message is the server's, which names the cause and the remedy. */
export class APIError extends ReverieError {
  static status = 0;

  /**
   * @param {string} message
   * @param {{status?: number, code?: string, field?: string, retryAfterMs?: number}} details
   */
  constructor(message, details = {}) {
    super(message);
    /** @type {number} */
    this.status = details.status ?? new.target.status;
    this.code = details.code;
    this.field = details.field;
    this.retryAfterMs = details.retryAfterMs;
  }
}

export class Unauthenticated extends APIError {
  static status = 401;
}

export class Forbidden extends APIError {
  static status = 403;
}

export class NotFound extends APIError {
  static status = 404;
}

export class Conflict extends APIError {
  static status = 409;
}

export class TooLarge extends APIError {
  static status = 413;
}

export class Invalid extends APIError {
  static status = 422;
}

export class RateLimited extends APIError {
  static status = 429;
}

/** Any status from 500 up. */
export class ServerError extends APIError {
  static status = 500;
}
